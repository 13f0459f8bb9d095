import type { Random } from '../../basics/random';
import { ALL_PLACEMENTS } from './placements';

/** A bonus in points for each placement, drawn anew at each move, so that seeds give different games. */
export type Noise = readonly number[];

/** Enough to choose among moves that are about equal. */
const SLIGHT = 0.1;

export const drawNoise = (random: Random, largest = SLIGHT): Noise =>
  ALL_PLACEMENTS.map(() => largest * random());

export const NO_NOISE: Noise = ALL_PLACEMENTS.map(() => 0);
