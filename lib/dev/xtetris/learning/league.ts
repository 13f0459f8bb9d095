import { pick, type Random } from '../../../basics/random';
import type { Duel } from '../../../xtetris/cpu/network/duel';
import { UNPLAYABLE, type Network } from '../../../xtetris/cpu/network/network';
import { ALL_PLACEMENTS } from '../../../xtetris/cpu/placements';
import { PIECES, type Piece } from '../../../xtetris/pieces';

/** Chooses a placement by its index. It is shown the learner's ratings, and may ignore them. */
export type Chooser = (duel: Duel, ratings: Float32Array, random: Random) => number;

/** The pieces that a spoiler uses up, in order. */
const SPOILS: readonly (readonly Piece[])[] = [['I'], ['I', 'J', 'L'], ['I', 'L', 'J', 'T', 'O'], ['J', 'L']];
const SPOILING_BONUS = 100;
const SLIP_RATE = 0.01;

/** Adds up to `noise` points to each rating, and `bonus` to those of each piece. */
function noisyBest(ratings: Float32Array, noise: number, random: Random, bonus?: readonly number[]): number {
  let [best, highest] = [0, UNPLAYABLE];
  for (let index = 0; index < ratings.length; index++) {
    const rating = ratings[index] + (bonus ? bonus[ALL_PLACEMENTS[index].piece] : 0);
    if (rating + noise <= highest) continue;
    const noisy = rating + noise * random();
    if (noisy > highest) [best, highest] = [index, noisy];
  }
  return best;
}

/** The learner itself, which now and then tries a move that it thinks worse. */
export const explorer: Chooser = (_duel, ratings, random) =>
  noisyBest(ratings, random() < SLIP_RATE ? 8 : 0.15, random);

const sloppy =
  (noise: number): Chooser =>
  (_duel, ratings, random) =>
    noisyBest(ratings, noise, random);

function spoiler(spoils: readonly Piece[]): Chooser {
  const bonus = PIECES.map((piece) => SPOILING_BONUS * (spoils.toReversed().indexOf(piece) + 1));
  return (_duel, ratings, random) => noisyBest(ratings, 0.15, random, bonus);
}

/** Has a taste of its own for each piece, and so leaves stocks that the learner would not. */
function picky(random: Random): Chooser {
  const bonus = PIECES.map(() => 1.5 * random());
  return (_duel, ratings) => noisyBest(ratings, 0.15, random, bonus);
}

export const frozen =
  (network: Network): Chooser =>
  (duel, _ratings, random) =>
    noisyBest(network.rate(duel), 0.05, random);

/** The opponent for one game. `veterans` are earlier selves and exploiters. */
export function drawOpponent(veterans: readonly Network[], random: Random): Chooser {
  const lot = random();
  if (lot < 0.08) return spoiler(pick(random, SPOILS));
  if (lot < 0.14) return sloppy(1 + 4 * random());
  if (lot < 0.24) return picky(random);
  return lot < 0.36 && veterans.length > 0 ? frozen(pick(random, veterans)) : explorer;
}

/** The index of the highest rating. */
export function bestRated(ratings: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < ratings.length; index++) if (ratings[index] > ratings[best]) best = index;
  return best;
}
