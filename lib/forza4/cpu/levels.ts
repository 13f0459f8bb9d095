import { HIGHEST_RATING } from '../../game';
import type { Lookahead } from './lookahead';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** About where each level stands on the scale, as the benchmark finds it. */
export const RATINGS: { highest: number; levels: Record<Level, number> } = {
  highest: HIGHEST_RATING,
  levels: { easy: 700, medium: 1450, hard: 1700, perfect: 2400 },
};

export const LOOKAHEADS = {
  easy: { depth: 1, tolerance: 12 },
  medium: { depth: 4, tolerance: 8, openingChoices: 3 },
  hard: { depth: 8, tolerance: 2, openingChoices: 3 },
} satisfies Partial<Record<Level, Lookahead>>;

export const isLookaheadLevel = (level: string): level is keyof typeof LOOKAHEADS => level in LOOKAHEADS;
