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
  '6x7': [-1.8, 0, 1.5, 2.9, 4.4, 6, 7.6, 9.3, 11.1, 13.1, 15.4, 18, 21, 24.5, 28.5, 33, 37.5],
  '7x6': [-1.8, 0, 1.5, 2.9, 4.4, 6, 7.6, 9.3, 11.1, 13.1, 15.4, 18, 21, 24.5, 28.5, 33, 37.5],
};

export function usualSight(board: BoardName, rating: number): number {
  const sights = USUAL_SIGHTS[board];
  const steps = (clamp(rating, LOWEST_RATING, HIGHEST_RATING) - LOWEST_RATING) / RATING_STEP;
  const below = Math.min(Math.floor(steps), sights.length - 2);
  return sights[below] + (steps - below) * (sights[below + 1] - sights[below]);
}
