import { attempt, join, Refusal, t, type Text } from '../basics';
import { formatKind, isCpu, parseTerms } from '../game';
import type { Arguments, Game, GameTypes, Match, Options } from '../game';
import { aboutFile, savesText } from '../storage';
import { fromFlags, UsageError, type Invocation } from './command';
import type { Context } from './context';
import { openGame, textInFile, type OpenedGame } from './game-files';
import { markStartedMidGame, newMatch, parseSeats, seatPlayers } from './lineup';
import { termOptions } from './terms';

/** Enough for the longest game there is. */
export const LONGEST_WRITTEN_GAME = 200_000;

const text = {
  file: t('A saved game, or a text file of moves', 'Una partita salvata, o un file di testo con le mosse'),
  moves: t('A game so far, instead of FILE', 'Le mosse già giocate, al posto di FILE'),
  needsGame: t(
    'A file name is missing: give FILE or --moves',
    'Manca il nome di un file: indica FILE o --moves',
  ),
  fileOrMoves: t('Give FILE or --moves, not both', 'Indica FILE o --moves, non entrambi'),
  fixedByFile: (flag: string): Text =>
    t(`${flag} cannot change a saved game`, `${flag} non può cambiare una partita salvata`),
  tooLong: t(
    `a written game has at most ${LONGEST_WRITTEN_GAME} characters`,
    `una partita scritta ha al massimo ${LONGEST_WRITTEN_GAME} caratteri`,
  ),
  asMoves: t(', and as a list of moves: ', ', e come elenco di mosse: '),
};

export const FILE_OPERAND = { '[FILE]': text.file };

/** The flags that give a game in place of FILE. */
export const sourceOptions = <G extends GameTypes>({ options }: Game<G>): Options => ({
  ...options,
  ...termOptions('first'),
  moves: { description: text.moves, takes: 'text' },
});

/** The game that the flags of `play` ask for. */
const matchFromFlags = <G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  moves?: readonly string[],
): Match<G> =>
  newMatch(context, parseTerms(context.game, args, args.p2 ? 2 : 1), parseSeats(context, args), moves);

/** A game so far, as people write it, set up by `args`, or else by the text, or else by `defaults`. Player 1 begins it. */
export function writtenGame<G extends GameTypes>(
  context: Context<G>,
  written: string,
  args: Arguments,
  defaults: Arguments = {},
): OpenedGame<G> {
  if (written.length > LONGEST_WRITTEN_GAME) throw new Refusal(text.tooLong);
  const { moves, flags, notice } = context.game.readGame(written, args, defaults);
  return { match: matchFromFlags(context, { first: '1', ...defaults, ...args, ...flags }, moves), notice };
}

function openText<G extends GameTypes>(
  context: Context<G>,
  file: string,
  written: string,
  args: Arguments,
): OpenedGame<G> {
  // A fault of the flags is reported as that, and not as one of the file.
  fromFlags(() => matchFromFlags(context, args));
  return aboutFile(file, () => {
    const opened = attempt(() => writtenGame(context, written, args));
    if (opened instanceof Refusal)
      throw new Refusal(join([savesText.notASave(context.game.id), text.asMoves, opened.text]));
    return { ...opened, notice: opened.notice && savesText.inFile(file, opened.notice) };
  });
}

/** A saved game, changed as far as flags may change it. */
function openSave<G extends GameTypes>(context: Context<G>, file: string, args: Arguments): OpenedGame<G> {
  const opened = openGame(context, file);
  const { setup, players, seed } = opened.match;
  const terms = fromFlags(() => parseTerms(context.game, args));
  const wanted = { ...terms.setup, first: terms.starter === 'random' ? setup.first : terms.starter };
  const differing = (Object.keys(setup) as (keyof G['setup'] & string)[]).filter(
    (key) => wanted[key] !== setup[key],
  );
  const changed = [...differing, 'fair', 'first-to', 'clock'].find((flag) => args[flag]);
  if (changed) throw new UsageError(text.fixedByFile(`--${changed}`));
  const seated = fromFlags(() => seatPlayers(context, opened.match, parseSeats(context, args)));
  const policy = { ...seated.policy, unrated: terms.unrated ?? seated.policy.unrated };
  const match = { ...opened.match, ...seated, policy, seed: terms.seed ?? seed };
  const newLevel = seated.players.some(
    (player, seat) => isCpu(player) && formatKind(player) !== formatKind(players[seat]),
  );
  return { ...opened, match: newLevel ? markStartedMidGame(match) : match };
}

/** The game in FILE or in --moves; without either, a new one. */
export function gameFor<G extends GameTypes>(
  { context, args }: Pick<Invocation<G>, 'context' | 'args'>,
  defaults: Arguments = {},
): OpenedGame<G> {
  const { FILE: file, moves } = args;
  if (file !== undefined && moves !== undefined) throw new UsageError(text.fileOrMoves);
  if (moves !== undefined) return fromFlags(() => writtenGame(context, moves, { ...defaults, ...args }));
  if (file === undefined) {
    const { robots = [], robotFlags } = context.game;
    const usual = robots.some(({ id }) => id === args.p1 || id === args.p2) ? robotFlags : undefined;
    return { match: fromFlags(() => matchFromFlags(context, { ...usual, ...context.withUsualFlags(args) })) };
  }
  const written = textInFile(context, file);
  return written === undefined
    ? openSave(context, file, args)
    : openText(context, file, written, { ...defaults, ...args });
}

/** For a command that only looks at a game. Any notice about it goes to standard error. */
export function matchToView<G extends GameTypes>({ context, args, output }: Invocation<G>): Match<G> {
  if (args.FILE === undefined && args.moves === undefined) throw new UsageError(text.needsGame);
  // Written moves have no seed of their own, and must always get the same review.
  const { match, notice } = gameFor({ context, args }, { seed: '0' });
  output.notice(notice);
  return match;
}
