// Where the generator looks for each level and theme. The ranges were chosen by hand, to find puzzles quickly.
// They do not set a puzzle's level: goals.ts works that out from the model of people.

export type Bounds = readonly [least: number, most: number];

export interface Recipe {
  readonly kind: 'win' | 'hold' | 'stop' | 'four' | 'safe' | 'play-win' | 'play-draw';
  /** The winner's moves: in a win, or after the wrong columns of a defence. */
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

export interface ThemeRecipe extends Recipe {
  /** The levels that are common enough to look for, on both grids. */
  readonly levels: Bounds;
  /** Where to look instead for a level that is rare. */
  readonly atLevel?: Readonly<Record<number, Partial<Recipe>>>;
  /** The themes that this one mixes, for a lesson that teaches several defences. */
  readonly covers?: readonly string[];
  /** The defence must take a cell that the attack needs. */
  readonly isSpoiling?: boolean;
}

/** The theme in which the player must stop one of the coach's ideas. */
export const defenceOf = (idea: string): string => `stop-${idea}`;

const SHORT_STOP = { kind: 'stop', length: [2, 2], discs: [11, 30] } as const;
const LONG_STOP = { kind: 'stop', length: [3, 5], discs: [13, 30], isSpoiling: true } as const;
const SPOILING = { kind: 'hold', length: [4, 10], discs: [22, 32], isSpoiling: true } as const;
const COUNTING = { kind: 'hold', length: [2, 12], discs: [21, 36] } as const;
/** The hardest puzzles are long wins, and so have few discs. */
const LONG_AT_5 = { 5: { length: [7, 12], discs: [16, 27] } } as const;

/**
 * The themes that can be generated, each attack with its defence.
 * The coach's `follow-up` is missing: it seldom has just one winning column, so finding one takes too long.
 */
export const THEME_RECIPES: Readonly<Record<string, ThemeRecipe>> = {
  'missed-win': { kind: 'four', length: [1, 1], discs: [12, 32], levels: [1, 2] },
  'missed-block': { kind: 'safe', length: [1, 1], discs: [12, 32], levels: [1, 2] },
  'under-threat': { kind: 'safe', length: [1, 1], discs: [14, 32], levels: [1, 2] },
  'double-threat': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [1, 3] },
  'stop-double-threat': { ...SHORT_STOP, levels: [1, 3] },
  'stacked-threats': { kind: 'win', length: [2, 2], discs: [12, 32], levels: [1, 3] },
  'stop-stacked-threats': { ...SHORT_STOP, levels: [1, 3] },
  'forcing-line': { kind: 'win', length: [3, 7], discs: [14, 32], levels: [2, 3], isForcing: true },
  'stop-forcing-line': { ...LONG_STOP, levels: [1, 3] },
  trap: { kind: 'win', length: [3, 6], discs: [14, 32], levels: [1, 5], atLevel: LONG_AT_5 },
  'stop-trap': { ...LONG_STOP, levels: [1, 4] },
  'stop-attack': { ...LONG_STOP, levels: [1, 4], covers: ['forcing-line', 'trap'].map(defenceOf) },
  'no-safe-move': { kind: 'win', length: [2, 5], discs: [20, 38], levels: [2, 4] },
  'stop-no-safe-move': { ...COUNTING, levels: [2, 4] },
  'odd-threat': { kind: 'win', length: [4, 10], discs: [22, 34], levels: [2, 5] },
  'stop-odd-threat': { ...SPOILING, levels: [2, 5], atLevel: LONG_AT_5 },
  'even-threat': { kind: 'win', length: [4, 10], discs: [22, 34], levels: [2, 5], atLevel: LONG_AT_5 },
  'stop-even-threat': { ...SPOILING, levels: [2, 5], atLevel: LONG_AT_5 },
  'stop-waiting-threat': {
    ...SPOILING,
    levels: [1, 5],
    covers: ['odd-threat', 'even-threat', 'follow-up'].map(defenceOf),
  },
  undercut: { kind: 'win', length: [2, 10], discs: [20, 34], levels: [2, 5], atLevel: LONG_AT_5 },
  'stop-undercut': { ...COUNTING, levels: [2, 5], atLevel: LONG_AT_5 },
  'stop-endgame': {
    ...COUNTING,
    levels: [2, 5],
    atLevel: LONG_AT_5,
    covers: ['no-safe-move', 'undercut'].map(defenceOf),
  },
  'won-position': { kind: 'play-win', length: [4, 10], discs: [20, 32], levels: [1, 5] },
  'drawn-position': { kind: 'play-draw', length: [1, 1], discs: [22, 34], levels: [2, 5] },
};
