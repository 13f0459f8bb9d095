import { sum } from '../../basics';
import { wasHelped, writtenMoves, type GameTypes } from '../../game';
import { checksum } from '../../storage';
import { mistakePuzzle, type PosedPuzzle } from '../puzzles/posed';
import { groupsOf } from '../record/groups';
import { currentRating } from '../record/rating';
import { recordOf, type ResultEntry, type ReviewedGame } from '../record/record';
import type { Results } from '../record/results';
import { Analysis } from './analysis';

/** How many of a game's mistakes come back as puzzles. */
const MOST_PUZZLES = 3;

/** The position before one of the game's moves as a puzzle, for the player who made that move. */
export async function puzzleBefore<G extends GameTypes>(
  analysis: Analysis<G>,
  index: number,
): Promise<PosedPuzzle<G> | undefined> {
  const { context, match } = analysis;
  const posed = await mistakePuzzle(context, match.setup, writtenMoves({ ...match, played: index }));
  return posed && { ...posed, name: match.players[analysis.moverOf(index)].name };
}

function faultsOf<G extends GameTypes>(analysis: Analysis<G>): ReviewedGame['faults'] {
  const reasonOf = (index: number): string => analysis.remarks[index]?.reason ?? '';
  const faults = groupsOf(analysis.ownMistakes, reasonOf).map((moves) => {
    const cost = sum(moves.map((index) => analysis.costOf(index)));
    return [reasonOf(moves[0]), { count: moves.length, cost: Number(cost.toFixed(3)) }];
  });
  return Object.fromEntries(faults);
}

async function puzzlesOf<G extends GameTypes>(analysis: Analysis<G>, rating: number): Promise<string[]> {
  const ids: string[] = [];
  for (const index of analysis.context.game.puzzles
    ? analysis.withinReach(rating).slice(0, MOST_PUZZLES)
    : []) {
    const posed = await puzzleBefore(analysis, index);
    if (posed) ids.push(posed.key);
  }
  return ids;
}

/** Adds what the coach found in the player's own moves to the record, if the game is there and its review is not. */
export async function recordReview<G extends GameTypes>(
  results: Results<G>,
  analysis: Analysis<G>,
  entry = results.entryFor(analysis.match),
): Promise<void> {
  const { context, match, own, remarks } = analysis;
  if (!entry || own.length === 0) return;
  const { reviews } = recordOf(context);
  const game = checksum(JSON.stringify([match.setup, match.seed, writtenMoves(match)]));
  const { entries } = reviews.read();
  if (entries.some(({ id }) => id === entry.id)) return;
  // An entry without an `id` names the game by its checksum, and has made its puzzles already.
  const hasPuzzles = entries.some((review) => !review.id && review.game === game);
  reviews.append({
    at: entry.at,
    game,
    id: entry.id,
    moves: own.length,
    sound: own.filter((index) => !remarks[index]?.grade).length,
    helped: wasHelped(match),
    faults: faultsOf(analysis),
    puzzles: hasPuzzles ? [] : await puzzlesOf(analysis, currentRating(results).rating),
  });
}

/** One review of each game. One with an `id` takes the place of one without, since it says more. */
export function distinctReviews(entries: readonly ReviewedGame[]): ReviewedGame[] {
  const named = groupsOf(
    entries.filter(({ id }) => id),
    ({ id = '' }) => id,
  );
  const superseded = new Set(named.flat().map(({ game }) => game));
  const unnamed = groupsOf(
    entries.filter(({ id, game }) => !id && !superseded.has(game)),
    ({ game }) => game,
  );
  return [...unnamed, ...named].map(([first]) => first);
}

/** The finished games that the coach has yet to go through, from the newest. */
export function unreviewedGames<G extends GameTypes>(results: Results<G>): ResultEntry[] {
  const reviewed = new Set(
    recordOf(results.context)
      .reviews.read()
      .entries.map(({ id }) => id),
  );
  // In a game of two, one move may be none of the player's.
  const hasOwnMoves = ({ played, players }: ResultEntry): boolean => played >= players.length;
  return results.finished
    .filter((entry) => !reviewed.has(entry.id) && hasOwnMoves(entry) && results.hasMoves(entry))
    .reverse();
}

export async function reviewAndRecord<G extends GameTypes>(
  results: Results<G>,
  entry: ResultEntry,
): Promise<void> {
  const match = results.matchOf(entry);
  if (!match) return;
  const analysis = new Analysis(results.context, match);
  for (const index of analysis.own.toReversed()) await analysis.review(index);
  await recordReview(results, analysis, entry);
}
