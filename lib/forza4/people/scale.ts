import { clamp } from '../../basics/numbers';
import type { BoardName } from '../rules';

export const LOWEST_RATING = 400;
export const HIGHEST_RATING = 2000;
const RATING_STEP = 200;

/** The usual sight of the ratings 400, 600 and so on. */
const USUAL_SIGHTS: Record<BoardName, readonly number[]> = {
  '6x7': [1, 3, 5, 8, 11, 14, 17, 20, 23],
  '7x6': [1, 3, 5, 8, 11, 14, 17, 20, 23],
};

export function usualSight(board: BoardName, rating: number): number {
  const sights = USUAL_SIGHTS[board];
  const steps = (clamp(rating, LOWEST_RATING, HIGHEST_RATING) - LOWEST_RATING) / RATING_STEP;
  const below = Math.min(Math.floor(steps), sights.length - 2);
  return sights[below] + (steps - below) * (sights[below + 1] - sights[below]);
}
