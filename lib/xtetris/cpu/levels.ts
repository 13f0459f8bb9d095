import { HIGHEST_RATING } from '../../game';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The highest rating, and the levels' ratings to the nearest 50. `lib/dev/xtetris/fitting/ratings.ts` fits those. */
export const RATINGS: { highest: number; levels: Record<Level, number> } = {
  highest: HIGHEST_RATING,
  levels: { easy: 250, medium: 1150, hard: 1500, expert: 2150 },
};
