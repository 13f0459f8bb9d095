// Where the generator looks for each level and theme. The level itself is measured, in difficulty.ts.
import type { ideaNames, plainNames } from '../coach/reasons';

export type Theme = keyof typeof plainNames | keyof typeof ideaNames;

export type Bounds = readonly [least: number, most: number];

export interface Recipe {
  readonly kind: 'win' | 'hold' | 'four' | 'safe';
  /** The winner's moves: in a `win`, or after the best of the wrong columns of a `hold`. */
  readonly length: Bounds;
  /** The discs on the grid. Fewer are easier to read, but slower to solve. */
  readonly discs: Bounds;
}

export const LEVEL_RECIPES: readonly Recipe[] = [
  { kind: 'win', length: [2, 2], discs: [11, 24] },
  { kind: 'win', length: [2, 4], discs: [12, 32] },
  { kind: 'win', length: [3, 6], discs: [14, 32] },
  { kind: 'win', length: [4, 9], discs: [16, 32] },
  { kind: 'win', length: [7, 12], discs: [16, 32] },
];

/** `levels` are those that are common enough to look for: no four in one move is hard. */
export const THEME_RECIPES: Readonly<Record<Theme, Recipe & { readonly levels: Bounds }>> = {
  'missed-win': { kind: 'four', length: [1, 1], discs: [12, 32], levels: [1, 1] },
  'missed-block': { kind: 'safe', length: [1, 1], discs: [12, 32], levels: [1, 1] },
  'under-threat': { kind: 'safe', length: [1, 1], discs: [14, 32], levels: [1, 2] },
  'double-threat': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [1, 2] },
  'stacked-threats': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [2, 2] },
  'forcing-line': { kind: 'win', length: [3, 7], discs: [14, 32], levels: [2, 4] },
  trap: { kind: 'win', length: [3, 6], discs: [14, 32], levels: [1, 4] },
  'no-safe-move': { kind: 'win', length: [2, 8], discs: [24, 36], levels: [1, 4] },
  'odd-threat': { kind: 'win', length: [4, 11], discs: [20, 34], levels: [2, 5] },
  'even-threat': { kind: 'win', length: [4, 11], discs: [20, 34], levels: [2, 5] },
  'follow-up': { kind: 'win', length: [4, 12], discs: [18, 32], levels: [2, 5] },
  undercut: { kind: 'win', length: [2, 11], discs: [20, 34], levels: [1, 5] },
};

export const isTheme = (name: string): name is Theme => Object.hasOwn(THEME_RECIPES, name);
