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
    -1.4, 0.74, 2.48, 3.98, 5.48, 7.03, 8.51, 9.95, 11.5, 13.33, 15.55, 18.47, 22.2, 26.1, 30.18, 35.0, 41,
  ],
  '7x6': [-1.2, 0.75, 2.37, 3.8, 5.1, 6.45, 7.85, 9.25, 10.7, 12.3, 14.2, 16.6, 19.6, 22.8, 26.2, 30, 35],
};

export function usualSight(board: BoardName, rating: number): number {
  const sights = USUAL_SIGHTS[board];
  const steps = (clamp(rating, LOWEST_RATING, HIGHEST_RATING) - LOWEST_RATING) / RATING_STEP;
  const below = Math.min(Math.floor(steps), sights.length - 2);
  return sights[below] + (steps - below) * (sights[below + 1] - sights[below]);
}
