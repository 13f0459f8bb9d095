import { LOOKAHEADS } from '../cpu/levels';
import type { Lookahead } from '../cpu/lookahead';

export type Span = readonly [least: number, most: number];

export interface PuzzleLevel {
  /** The moves that a win takes. */
  readonly win: Span;
  /** The moves that the slowest of the wrong columns takes to lose. */
  readonly hold?: Span;
  /** The CPU's levels that must overlook the key. */
  readonly missedBy: readonly Lookahead[];
  /** The discs on the grid. Fewer are easier to read, but slower to solve. */
  readonly discs: Span;
}

const { medium: MEDIUM, hard: HARD } = LOOKAHEADS;

export const LEVELS: readonly PuzzleLevel[] = [
  { win: [2, 2], discs: [10, 24], missedBy: [] },
  { win: [3, 3], hold: [2, 3], discs: [12, 32], missedBy: [] },
  { win: [4, 5], hold: [4, 5], discs: [14, 32], missedBy: [] },
  { win: [6, 9], hold: [6, 9], discs: [16, 32], missedBy: [MEDIUM] },
  { win: [8, 12], hold: [8, 12], discs: [16, 32], missedBy: [HARD] },
];
