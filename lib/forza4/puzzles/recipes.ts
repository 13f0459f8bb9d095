// Where the generator looks for each level and theme. The ranges were chosen by hand, to find puzzles quickly.
// They do not set a puzzle's level: goals.ts works that out from the model of people.

export type Bounds = readonly [least: number, most: number];

export interface Recipe {
  readonly kind: 'win' | 'hold' | 'four' | 'safe';
  /** The winner's moves: in a `win`, or after the best of the wrong columns of a `hold`. */
  readonly length: Bounds;
  /** The discs on the grid. Fewer are easier to read, but slower to solve. */
  readonly discs: Bounds;
  /** Every move of the win is a threat, which is quicker to test than to ask the coach. */
  readonly isForcing?: boolean;
}

export const LEVEL_RECIPES: readonly Recipe[] = [
  { kind: 'win', length: [2, 2], discs: [11, 24] },
  { kind: 'win', length: [2, 4], discs: [12, 32] },
  { kind: 'win', length: [3, 6], discs: [14, 32] },
  { kind: 'win', length: [4, 9], discs: [16, 32] },
  { kind: 'win', length: [8, 12], discs: [18, 28] },
];

/**
 * The themes that can be generated, and the `levels` at which each is common enough to look for.
 * The coach's `follow-up` is missing: it seldom has just one winning column, so finding one takes too long.
 */
export const THEME_RECIPES = {
  'missed-win': { kind: 'four', length: [1, 1], discs: [12, 32], levels: [1, 1] },
  'missed-block': { kind: 'safe', length: [1, 1], discs: [12, 32], levels: [1, 1] },
  'under-threat': { kind: 'safe', length: [1, 1], discs: [14, 32], levels: [1, 2] },
  'double-threat': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [1, 2] },
  'stacked-threats': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [2, 2] },
  'forcing-line': { kind: 'win', length: [3, 7], discs: [14, 32], levels: [2, 3], isForcing: true },
  trap: { kind: 'win', length: [3, 6], discs: [14, 32], levels: [2, 4] },
  'no-safe-move': { kind: 'win', length: [2, 5], discs: [20, 38], levels: [1, 3] },
  'odd-threat': { kind: 'win', length: [4, 10], discs: [22, 34], levels: [2, 4] },
  'even-threat': { kind: 'win', length: [4, 10], discs: [22, 34], levels: [2, 4] },
  undercut: { kind: 'win', length: [2, 10], discs: [20, 34], levels: [2, 4] },
} satisfies Record<string, Recipe & { levels: Bounds }>;

export type Theme = keyof typeof THEME_RECIPES;

export const isTheme = (name: string): name is Theme => Object.hasOwn(THEME_RECIPES, name);
