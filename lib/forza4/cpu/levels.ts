import { HIGHEST_RATING } from '../../game';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;

/** One round figure for both grids, chosen by hand from what lib/dev/forza4/fit-levels.ts measures on each. */
export const RATINGS = {
  highest: HIGHEST_RATING,
  levels: { easy: 700, medium: 1450, hard: 1700, perfect: 2400 },
};
