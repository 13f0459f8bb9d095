import { isCpu, isHuman, strengthOf, type GameTypes, type Seat } from '../../game';
import { think } from '../../runner';
import { NEW_RATING, ratingAfter, type Rating } from './glicko';
import { oldestFirst } from './groups';
import type { ResultEntry } from './record';
import { isRated, outcomeFor, type Results } from './results';

/** A CPU's rating is fitted over thousands of games, so it is nearly certain. */
const CPU_DEVIATION = 30;
/** A game that is left counts as lost if the player could expect less than this share of the point. */
const LOST_BELOW = 0.35;
const SCORES = { won: 1, drawn: 0.5, lost: 0 };

/** What one game did to the player's rating. */
export interface RatingChange {
  readonly game: ResultEntry;
  readonly before: Rating;
  readonly after: Rating;
}

const ownSeat = ({ players }: ResultEntry): Seat => players.findIndex(isHuman) as Seat;

/** The first ending or the first time that it was given up, whichever came first. Failing those, how it stands. */
function entryThatCounts(entries: readonly ResultEntry[]): ResultEntry {
  return (
    entries.find(({ left, lost }) => !left || (lost && left !== 'unfinished')) ?? entries[entries.length - 1]
  );
}

/** The player's rating after each of their games, given by the CPU's rating and the player's score. */
export function ratingsAfter(
  games: readonly { readonly opponent: number; readonly score: number }[],
): Rating[] {
  let rating = NEW_RATING;
  let isOneSided = true;
  return games.map(({ opponent, score }) => {
    rating = ratingAfter(rating, { rating: opponent, deviation: CPU_DEVIATION }, score);
    // Nothing but wins, or losses, shows no limit to a newcomer's strength, so the steps stay large until the run ends.
    isOneSided &&= score === games[0].score && score !== SCORES.drawn;
    if (isOneSided) rating = { ...rating, deviation: NEW_RATING.deviation };
    return rating;
  });
}

/** From the oldest. A game that was left counts only once `judgeLeftGames` has found it lost. */
export function ratingChanges<G extends GameTypes>(results: Results<G>): RatingChange[] {
  const { ratings } = results.context.game;
  const counted = results.byGame
    .map(entryThatCounts)
    .filter((game) => isRated(game) && (!game.left || game.lost));
  const games = counted.sort(oldestFirst).flatMap((game) => {
    const cpu = game.players.find(isCpu);
    const opponent = cpu?.kind === 'level' ? ratings.levels[cpu.level] : cpu && strengthOf(cpu);
    const score = game.left ? SCORES.lost : SCORES[outcomeFor(game, ownSeat(game))];
    return typeof opponent === 'number' ? { game, opponent, score } : [];
  });
  const steps = [NEW_RATING, ...ratingsAfter(games)];
  return games.map(({ game }, index) => ({ game, before: steps[index], after: steps[index + 1] }));
}

export const currentRating = <G extends GameTypes>(results: Results<G>): Rating =>
  ratingChanges(results).at(-1)?.after ?? NEW_RATING;

export const unjudgedGames = <G extends GameTypes>(results: Results<G>): ResultEntry[] =>
  results.byGame.flatMap((entries) =>
    entries.filter(
      ({ left, lost }) =>
        left && lost === undefined && (left !== 'unfinished' || entries.at(-1)?.left === left),
    ),
  );

async function wasLost<G extends GameTypes>(results: Results<G>, entry: ResultEntry): Promise<boolean> {
  const match = results.matchOf(entry);
  if (!match || match.played === 0) return false;
  const last = match.played - 1;
  const { chances } = await think(
    results.context.thinker,
    { ...match, played: last },
    'review',
    match.states[last],
    match.moves[last],
  );
  return (ownSeat(entry) === 0 ? chances : 1 - chances) < LOST_BELOW;
}

/** Asks the coach about the games that were left. It is done when the rating is next needed, so that leaving never waits. */
export async function judgeLeftGames<G extends GameTypes>(results: Results<G>): Promise<void> {
  for (const entry of unjudgedGames(results))
    results.add([{ ...entry, moves: undefined, lost: await wasLost(results, entry) }]);
}
