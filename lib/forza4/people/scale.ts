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
  '6x7': [-1.6, 0.9, 2.7, 4.2, 5.6, 7, 8.3, 9.7, 11.2, 12.8, 15, 18, 21.8, 25.6, 29.1, 32.8, 40],
  '7x6': [-1.6, 0.8, 2.5, 3.9, 5.3, 6.6, 7.9, 9.2, 10.5, 12.1, 14.1, 16.8, 22.4, 27.2, 30.3, 36, 40],
};

export function usualSight(board: BoardName, rating: number): number {
  const sights = USUAL_SIGHTS[board];
  const steps = (clamp(rating, LOWEST_RATING, HIGHEST_RATING) - LOWEST_RATING) / RATING_STEP;
  const below = Math.min(Math.floor(steps), sights.length - 2);
  return sights[below] + (steps - below) * (sights[below + 1] - sights[below]);
}
