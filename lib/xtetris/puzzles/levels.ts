type Span = readonly [least: number, most: number];

export interface Level {
  readonly pieces: Span;
  /** The careful player solves it once in so many tries. The gaps between levels make each a step. */
  readonly tries: Span;
  /** How many kinds of piece the stock may draw on. Fewer keep the search small, and make the awkward ones come up too. */
  readonly kinds: number;
  readonly mostRows: number;
  readonly mostHoles: number;
  /** Cells of the stock that par does not need. Each one widens the search. */
  readonly mostSpare: number;
  /** Whether the one-move players must all fail. */
  readonly needsForesight: boolean;
}

// prettier-ignore
export const LEVELS: readonly Level[] = [
  { pieces: [3, 3],  tries: [1, 2.5],        kinds: 4, mostRows: 5, mostHoles: 0, mostSpare: 4, needsForesight: false },
  { pieces: [4, 5],  tries: [4, 9],          kinds: 5, mostRows: 6, mostHoles: 1, mostSpare: 4, needsForesight: false },
  { pieces: [5, 7],  tries: [22, 45],        kinds: 5, mostRows: 7, mostHoles: 2, mostSpare: 2, needsForesight: true },
  { pieces: [6, 9],  tries: [60, 140],       kinds: 5, mostRows: 8, mostHoles: 3, mostSpare: 0, needsForesight: true },
  { pieces: [7, 12], tries: [200, Infinity], kinds: 4, mostRows: 9, mostHoles: 3, mostSpare: 0, needsForesight: true },
];
