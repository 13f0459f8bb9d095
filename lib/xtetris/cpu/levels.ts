import { HIGHEST_RATING } from '../people/traits';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The top of the rated opponents, and about where each named level stands on their scale. */
export const RATINGS: { highest: number; levels: Record<Level, number> } = {
  highest: HIGHEST_RATING,
  levels: { easy: 700, medium: 1400, hard: 1900, expert: 2400 },
};
