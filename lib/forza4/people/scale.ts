import { valueAtRating } from '../../game';
import type { BoardName } from '../rules';

/** The usual sight of each rating in `SCALE`, as lib/dev/forza4/fit-scale.ts prints it. */
const USUAL_SIGHTS: Record<BoardName, readonly number[]> = {
  '6x7': [-0.4, 1.6, 3.1, 4.5, 5.8, 7.1, 8.4, 9.9, 11.6, 14.2, 18.3, 23.7, 28.6, 32.4, 35.6, 38.4, 41.5],
  '7x6': [-0.4, 1.6, 3, 4.3, 5.6, 6.8, 8.1, 9.4, 11, 13, 16.5, 21.8, 27.2, 31.9, 36, 39.3, 42.6],
};

export const usualSight = (board: BoardName, rating: number): number =>
  valueAtRating(USUAL_SIGHTS[board], rating);
