import type { Match } from '../game/match';
import { isCpu } from '../game/player';
import type { GameTypes } from '../game/rules';
import type { Game } from '../game/game';
import type { Options } from '../game/options';
import { openGame, type OpenedGame } from './game-files';
import { chosenFirst, newMatch, seatPlayers, takenOver } from './lineup';
import { cliText as text } from '../cli/text';
import { FIRST_OPTION, fromFlags, UsageError, type Invocation } from './command';

export const FILE_OPERAND = { '[FILE]': text.savedGame };

/** The flags that give a game in place of FILE. */
export const sourceOptions = <G extends GameTypes>({ options }: Game<G>): Options => ({
  ...options,
  ...FIRST_OPTION,
  moves: { description: text.options.moves, takes: 'text' },
});

/** The game in FILE, changed as far as flags may change it; without FILE, the one that the flags describe. */
export function gameFor<G extends GameTypes>({ context, args }: Invocation<G>): OpenedGame<G> {
  if (args.FILE === undefined) return { match: fromFlags(() => newMatch(context, args)) };
  if (args.moves !== undefined) throw new UsageError(text.fileOrMoves);
  const opened = openGame(context, args.FILE);
  const { setup, players, seed } = opened.match;
  const wanted = { ...context.game.setupOf(args, setup.first), first: chosenFirst(args) ?? setup.first };
  const differing = (Object.keys(setup) as (keyof G['setup'] & string)[]).filter(
    (key) => wanted[key] !== setup[key],
  );
  const changed = [...differing, 'fair', 'first-to'].find((flag) => args[flag]);
  if (changed) throw new UsageError(text.fixedByFile(`--${changed}`));
  const seated = fromFlags(() => seatPlayers(context, args, players));
  const match = { ...opened.match, players: seated, seed: args.seed ? Number(args.seed) : seed };
  const newLevel = seated.some((player, seat) => isCpu(player) && player.kind !== players[seat].kind);
  return { ...opened, match: newLevel ? takenOver(match) : match };
}

/** For a command that only looks at a game. Any notice about it goes to standard error. */
export function matchToView<G extends GameTypes>(invocation: Invocation<G>): Match<G> {
  const { args, output } = invocation;
  if (args.FILE === undefined && args.moves === undefined) throw new UsageError(text.needsGame);
  // The same moves must always get the same review.
  const { match, notice } = gameFor(
    args.FILE === undefined ? { ...invocation, args: { ...args, seed: '0' } } : invocation,
  );
  output.notice(notice);
  return match;
}
