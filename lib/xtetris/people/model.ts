// The one model of how people play: rated opponents, the coach and the puzzles all ask it.
import { sum } from '../../basics/numbers';
import type { Random } from '../../basics/random';
import type { Move } from '../move';
import { PIECES } from '../pieces';
import type { State } from '../rules';
import { impressions, plannedMove } from './judgement';
import { HIGHEST_RATING, RATING_STEP, SCALE, traitsOf, type Traits } from './traits';

export interface LikelyMove {
  readonly move: Move;
  readonly probability: number;
}

/** Probabilities that fall off exponentially as a value lies below the highest. */
function softmax(values: readonly number[], doubt: number): number[] {
  const highest = Math.max(...values);
  const weights = values.map((value) => Math.exp((value - highest) / doubt));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** At a glance, a player first takes a piece, by how good its best place looks, and then finds a place for it. */
function glance(state: State, traits: Traits): LikelyMove[] {
  const seen = impressions(state, traits);
  const byPiece = PIECES.map((piece) => seen.filter(({ move }) => move.piece === piece)).filter(
    (places) => places.length > 0,
  );
  const values = byPiece.map((places) => places.map(({ value }) => value));
  const bestValues = values.map((ofPiece) => Math.max(...ofPiece));
  const likely: LikelyMove[] = [];
  softmax(bestValues, traits.pieceDoubt).forEach((ofPiece, piece) =>
    softmax(values[piece], traits.placeDoubt).forEach((ofPlace, place) =>
      likely.push({ move: byPiece[piece][place].move, probability: ofPiece * ofPlace }),
    ),
  );
  return likely;
}

/** Every move that fits, with the probability that a player of this rating makes it. They add up to 1. */
export function likelyMoves(state: State, rating: number): LikelyMove[] {
  const traits = traitsOf(rating);
  const { planning } = traits;
  const planned = planning > 0 ? plannedMove(state, traits) : null;
  return glance(state, traits).map(({ move, probability }) => ({
    move,
    probability: (1 - planning) * probability + (move === planned ? planning : 0),
  }));
}

/** Draws with those probabilities, but works out only the plan or the glance. */
export function drawMove(state: State, traits: Traits, random: Random): Move {
  if (random() < traits.planning) return plannedMove(state, traits);
  const moves = glance(state, traits);
  let rest = random();
  // Rounding can leave the sum a little under 1.
  return (moves.find(({ probability }) => (rest -= probability) < 0) ?? moves[0]).move;
}

export const ratedMove = (state: State, rating: number, random: Random): Move =>
  drawMove(state, traitsOf(rating), random);

/** The probability that a player of this rating makes one of the moves that `counts`. */
export const probabilityOf = (state: State, rating: number, counts: (move: Move) => boolean): number =>
  sum(likelyMoves(state, rating).map(({ move, probability }) => (counts(move) ? probability : 0)));

/** The lowest rating that makes such a move at least half of the time; one step over the scale if none does. */
export function ratingToFind(state: State, counts: (move: Move) => boolean): number {
  // Halving takes it that a higher rating finds what a lower one does, and saves most of the planning.
  let [low, high] = [0, SCALE.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (probabilityOf(state, SCALE[middle], counts) >= 0.5) high = middle;
    else low = middle + 1;
  }
  return SCALE[low] ?? HIGHEST_RATING + RATING_STEP;
}
