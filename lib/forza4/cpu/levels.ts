import { HIGHEST_RATING } from '../../game';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;

/** About where each level stands on the scale, as the benchmark finds it. */
export const RATINGS = {
  highest: HIGHEST_RATING,
  levels: { easy: 700, medium: 1450, hard: 1700, perfect: 2400 },
};
