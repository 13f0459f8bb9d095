import { createInterface } from 'node:readline';
import { createMatch } from '../../core/match';
import { range } from '../../core/numbers';
import { cleanName, HUMAN, sameName, withKind, type Player } from '../../core/player';
import type { GameTypes } from '../../core/rules';
import type { Seat } from '../../core/seat';
import { holdEndingSignals } from '../../terminal/signals';
import { cliText as text } from '../../text/cli';
import { sessionText } from '../../text/session';
import type { Context } from '../context';
import { openGame, type OpenedGame } from '../game-files';
import { LineMode } from '../line/line-mode';
import { drawFirst, freshSeed } from '../lineup';
import { startPlaying } from '../scenes/play';
import { UsageError, type Arguments, type Command, type Options } from './command';

/** A game's own flags. Each is named after the field of the set-up that it fills. */
export interface SetupFlags<G extends GameTypes> {
  readonly options: Options;
  setup(args: Arguments, first: Seat): G['setup'];
}

function playerOptions(levels: readonly string[]): Options {
  const kinds = { choices: [HUMAN, ...levels] };
  return {
    p1: { description: text.options.kind(1), takes: kinds },
    p2: { description: text.options.kind(2), takes: kinds },
    name1: { description: text.options.name(1), takes: 'text' },
    name2: { description: text.options.name(2), takes: 'text' },
    first: { description: text.options.first, takes: { choices: ['1', '2', 'random'] } },
    seed: {
      description: text.options.seed,
      takes: { low: -Number.MAX_SAFE_INTEGER, high: Number.MAX_SAFE_INTEGER },
    },
  };
}

/** `players`, changed as the flags say. */
function seatPlayers<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  players: readonly Player[],
): Player[] {
  if (players.length === 1 && args.p2) throw new UsageError(text.soloHasOnePlayer);
  const seated = context.named(
    players.map((player, seat) => {
      const kind = args[`p${seat + 1}`];
      const changed = kind ? withKind(player, kind) : player;
      return { ...changed, name: cleanName(args[`name${seat + 1}`] ?? '') || changed.name };
    }),
  );
  const clash = seated.length > 1 && sameName(seated[0].name, seated[1].name);
  if (clash && (args.name1 || args.name2)) throw new UsageError(sessionText.sameNames);
  return seated;
}

const chosenFirst = ({ first }: Arguments): Seat | undefined =>
  (({ 1: 0, 2: 1 }) as Record<string, Seat>)[first ?? ''];

function newGame<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  flags: SetupFlags<G>,
): OpenedGame<G> {
  const seed = args.seed ? Number(args.seed) : freshSeed();
  const setup = flags.setup(args, chosenFirst(args) ?? drawFirst(seed));
  const blanks = range(context.game.seatCount(setup)).map(() => ({ name: '', kind: HUMAN }));
  return { match: createMatch(context.game, { setup, seed, players: seatPlayers(context, args, blanks) }) };
}

function savedGame<G extends GameTypes>(
  context: Context<G>,
  file: string,
  args: Arguments,
  flags: SetupFlags<G>,
): OpenedGame<G> {
  const opened = openGame(context, file);
  const { setup, players, seed } = opened.match;
  const wanted = { ...flags.setup(args, setup.first), first: chosenFirst(args) ?? setup.first };
  const changed = (Object.keys(setup) as (keyof G['setup'] & string)[]).find(
    (key) => args[key] && wanted[key] !== setup[key],
  );
  if (changed) throw new UsageError(text.fixedByFile(`--${changed}`));
  const seated = seatPlayers(context, args, players);
  return {
    ...opened,
    match: { ...opened.match, players: seated, seed: args.seed ? Number(args.seed) : seed },
  };
}

export function playCommand<G extends GameTypes>(
  levels: readonly string[],
  flags: SetupFlags<G>,
): Command<G> {
  const options = { ...flags.options, ...playerOptions(levels) };
  return {
    name: 'play',
    files: ['[FILE]'],
    description: text.commands.play,
    options,
    async run({ context, args, named, output, thinker, fullScreen }) {
      const bare = !named && ['FILE', ...Object.keys(options)].every((name) => args[name] === undefined);
      if (fullScreen && bare) return fullScreen((shell) => shell.go(shell.routes.menu(shell)));

      const game =
        args.FILE === undefined ? newGame(context, args, flags) : savedGame(context, args.FILE, args, flags);
      if (fullScreen) return fullScreen((shell) => startPlaying(shell, game));

      output.notice(game.notice);
      if (process.stdin.isTTY) holdEndingSignals();
      const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
      await new LineMode(context, { lines, isTerminal: process.stdin.isTTY }, output, thinker, game).run();
      return 0;
    },
  };
}
