import { clamp, range } from '../../basics/numbers';
import type { BoardName } from '../rules';

export const LOWEST_RATING = 400;
export const HIGHEST_RATING = 2000;
export const RATING_STEP = 100;
export const SCALE = range((HIGHEST_RATING - LOWEST_RATING) / RATING_STEP + 1).map(
  (index) => LOWEST_RATING + index * RATING_STEP,
);

/** The usual sight of each rating in `SCALE`, as lib/dev/forza4/fit-scale.ts prints it. */
const USUAL_SIGHTS: Record<BoardName, readonly number[]> = {
  '6x7': [
    -1.8, -0.31, 1.0, 2.22, 3.43, 4.75, 6.29, 7.93, 9.46, 11.08, 13.08, 15.23, 17.98, 21.5, 25.3, 29.7, 35,
  ],
  '7x6': [
    -1.8, -0.2, 1.2, 2.45, 3.7, 4.95, 6.25, 7.55, 9.0, 10.44, 11.98, 13.82, 16.06, 18.63, 21.75, 25.36, 29.4,
  ],
};

export function usualSight(board: BoardName, rating: number): number {
  const sights = USUAL_SIGHTS[board];
  const steps = (clamp(rating, LOWEST_RATING, HIGHEST_RATING) - LOWEST_RATING) / RATING_STEP;
  const below = Math.min(Math.floor(steps), sights.length - 2);
  return sights[below] + (steps - below) * (sights[below + 1] - sights[below]);
}
