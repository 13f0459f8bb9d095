import { HIGHEST_RATING } from '../../game';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The top of the rated opponents, and about where each named level stands on their scale. */
export const RATINGS: { highest: number; levels: Record<Level, number> } = {
  highest: HIGHEST_RATING,
  levels: { easy: 250, medium: 1150, hard: 1500, expert: 2150 },
};
