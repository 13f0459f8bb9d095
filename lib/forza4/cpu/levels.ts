import type { Lookahead } from './lookahead';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

export const LOOKAHEADS: Record<Exclude<Level, 'perfect'>, Lookahead> = {
  easy: { depth: 1, tolerance: 12 },
  medium: { depth: 4, tolerance: 8, openingChoices: 3 },
  hard: { depth: 8, tolerance: 2, openingChoices: 3 },
};
