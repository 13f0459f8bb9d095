import { pick, type Random } from '../../../basics';
import { UNPLAYABLE } from '../../../xtetris/cpu/network/network';
import { ALL_PLACEMENTS } from '../../../xtetris/cpu/placements';
import { PIECES, type Piece } from '../../../xtetris/pieces';

/** How a player in a training game departs from the network's favourite move. */
export interface Style {
  /** Up to this many points are added to each rating at random. */
  readonly noise: number;
  /** Points added to the ratings of each piece. */
  readonly bonus: readonly number[];
}

/** The pieces that a player may be set on using up, in order. */
const WANTED: readonly (readonly Piece[])[] = [['I'], ['I', 'J', 'L'], ['I', 'L', 'J', 'T', 'O'], ['J', 'L']];
const WANTED_BONUS = 100;
const TRIALS = 0.01;

const PLAIN: Style = { noise: 0.1, bonus: PIECES.map(() => 0) };

/** Now and then, a worse move to try in place of the search's. */
export const drawTrial = (random: Random): Style | null =>
  random() < TRIALS ? { ...PLAIN, noise: pick(random, [1, 6]) } : null;

/** For one game in five. Such an opponent leads to fields and stocks that the search would never meet alone. */
export function drawOddStyle(random: Random): Style | null {
  const lot = random();
  if (lot < 0.04) {
    const wanted = pick(random, WANTED).toReversed();
    return { ...PLAIN, bonus: PIECES.map((piece) => WANTED_BONUS * (wanted.indexOf(piece) + 1)) };
  }
  if (lot < 0.08) return { ...PLAIN, noise: 1 + 4 * random() };
  return lot < 0.2 ? { ...PLAIN, bonus: PIECES.map(() => random()) } : null;
}

/** The index of the placement that a player of this style makes. */
export function choose(ratings: Float32Array, { noise, bonus }: Style, random: Random): number {
  let [best, highest] = [0, UNPLAYABLE];
  for (let index = 0; index < ratings.length; index++) {
    const rating = ratings[index] + bonus[ALL_PLACEMENTS[index].piece];
    if (rating + noise <= highest) continue;
    const noisy = rating + noise * random();
    if (noisy > highest) [best, highest] = [index, noisy];
  }
  return best;
}
