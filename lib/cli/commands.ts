import type { Command, Invocation } from '../app';
import { present, t } from '../basics';
import type { GameTypes } from '../game';
import { hostCommand, joinCommand } from '../online/commands';
import { onlineText } from '../online/text';
import {
  analyzeCommand,
  dailyCommand,
  learnCommand,
  puzzleCommand,
  replayCommand,
  rushCommand,
  showCommand,
  statsCommand,
} from '../study';
import { completionCommand } from './completion';
import { playCommand } from './play-command';
import { profilesCommand } from './profiles';
import type { Program } from './program';

/** Built from bin/club.ts. It holds both games and needs ssh2, which no other command should wait for. */
const CLUB_BUNDLE = '#dist/bundles/club.js';

const clubCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'club',
  operands: { '[FOLDER]': t('Where the club keeps everything', 'Dove il circolo tiene tutto') },
  description: t('Run a club, for ssh and for browsers', 'Apri un circolo, per ssh e per i browser'),
  options: {
    listen: { description: onlineText.listenOption, takes: 'text' },
    web: {
      description: t('Serve browsers too, on [ADDRESS:]PORT', 'Servi anche i browser, su [INDIRIZZO:]PORTA'),
      takes: 'text',
    },
    cert: { description: t('Your own certificate for --web', 'Il tuo certificato per --web'), takes: 'text' },
    key: { description: t("That certificate's key", 'La chiave di quel certificato'), takes: 'text' },
    proxy: {
      description: t(
        'The https address of your proxy, to which --web then speaks plain HTTP',
        "L'indirizzo https del tuo proxy, a cui --web parla allora in HTTP",
      ),
      takes: 'text',
    },
    name: { description: t("The club's name", 'Il nome del circolo'), takes: 'text' },
    organiser: {
      description: t('A member who runs it; give it again for more', 'Un socio che lo gestisce; ripetibile'),
      takes: 'text',
      repeats: true,
    },
    backup: {
      description: t(
        'Copy the club to a new folder, and exit',
        'Copia il circolo in una nuova cartella, ed esci',
      ),
      takes: 'text',
    },
    reset: {
      description: t('Give a member a new password, and exit', 'Dai a un socio una nuova password, ed esci'),
      takes: 'text',
    },
    demote: {
      description: t(
        'Make an organiser a plain member, and exit',
        'Rendi un organizzatore un semplice socio, ed esci',
      ),
      takes: 'text',
    },
  },
  async run(invocation) {
    const bundle: { runClub(invocation: Invocation<G>): Promise<number> } = await import(CLUB_BUNDLE);
    return bundle.runClub(invocation);
  },
});

/** The first is the default. */
export function commandsOf<G extends GameTypes>({ game, commands = [] }: Program<G>): Command<G>[] {
  const others = present<Command<G>>(
    playCommand(game),
    game.puzzles && puzzleCommand(game),
    game.puzzles && rushCommand(game),
    game.puzzles?.describeDailyResult && dailyCommand(),
    game.course && learnCommand(game),
    hostCommand(game),
    joinCommand(),
    clubCommand(),
    showCommand(game),
    replayCommand(game),
    analyzeCommand(game),
    statsCommand(),
    profilesCommand(),
    ...commands,
  );
  return [...others, completionCommand(others)];
}
