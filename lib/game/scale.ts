// The scale of ratings on which both games place their models of people.
import { interpolate, range } from '../basics';
import { LOWEST_RATING } from './player';

export const HIGHEST_RATING = 2000;
export const RATING_STEP = 100;

/** 400, 500 and so on, up to the highest rating. */
export const SCALE: readonly number[] = range((HIGHEST_RATING - LOWEST_RATING) / RATING_STEP + 1).map(
  (step) => LOWEST_RATING + step * RATING_STEP,
);

/** The value for any rating, interpolated in a list that has one value for each rating of `SCALE`. */
export const valueAtRating = (values: readonly number[], rating: number): number =>
  interpolate(values, (rating - LOWEST_RATING) / RATING_STEP);

/**
 * The lowest rating whose chance of finding a move is at least `threshold`; one step above the scale if none is.
 * Each game gives its own threshold, since a blind guess is right far more often among 6 moves than among dozens.
 *
 * With `bisect`, 5 ratings are tried instead of up to 17, for a model that is slow to ask. That assumes
 * that a higher rating finds whatever a lower one does.
 */
export function ratingToFind(
  chanceAt: (rating: number) => number,
  threshold: number,
  { bisect = false } = {},
): number {
  let [low, high] = [0, SCALE.length];
  while (low < high) {
    const step = bisect ? (low + high) >> 1 : low;
    if (chanceAt(SCALE[step]) >= threshold) high = step;
    else low = step + 1;
  }
  return LOWEST_RATING + low * RATING_STEP;
}
