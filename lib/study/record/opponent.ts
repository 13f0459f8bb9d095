import type { Context } from '../../app';
import { clamp } from '../../basics';
import { isHuman, LOWEST_RATING } from '../../game';
import type { Arguments, GameTypes, Match, PlayerKind } from '../../game';
import { currentRating, judgeLeftGames } from './rating';
import { Results } from './results';

/** Asks for the CPU whose rating is the player's own. */
export const MATCH = 'match';

export const matchedRating = <G extends GameTypes>(results: Results<G>): number =>
  clamp(Math.round(currentRating(results).rating), LOWEST_RATING, results.context.game.ratings.highest);

/** Notes in a game whether its CPU was asked for as `match`, so that a rematch can follow the player's rating. */
export const markMatched = <G extends GameTypes>(match: Match<G>, { p1, p2 }: Arguments): Match<G> => {
  const matched = [p1, p2].includes(MATCH) && match.players.some(isHuman);
  return p1 || p2 ? { ...match, policy: { ...match.policy, matched: matched || undefined } } : match;
};

/** The CPU's new rating for a rematch of this game, if it is to have one. */
export const rematchKind = <G extends GameTypes>(
  results: Results<G>,
  { policy }: Match<G>,
): PlayerKind | undefined =>
  policy.matched ? { kind: 'rating', rating: matchedRating(results) } : undefined;

/** `args`, with a rating wherever `p1` or `p2` was `match`. Unless `writes`, the record is only read. */
export async function withMatchedOpponents<G extends GameTypes>(
  context: Context<G>,
  args: Arguments,
  writes: boolean,
): Promise<Arguments> {
  const seats = ['p1', 'p2'].filter((flag) => args[flag] === MATCH);
  if (seats.length === 0) return args;
  const results = new Results(context, writes).withSaves();
  await judgeLeftGames(results);
  return { ...args, ...Object.fromEntries(seats.map((flag) => [flag, String(matchedRating(results))])) };
}
