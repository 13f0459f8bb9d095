/** What a grown puzzle may look like. How hard it must be is in `difficulty.ts`. */
export interface Limits {
  readonly fewestPieces: number;
  readonly mostPieces: number;
  /** How many kinds of piece the stock may draw on. Fewer keep the search small, and make the awkward ones come up too. */
  readonly kinds: number;
  readonly mostRows: number;
  readonly mostHoles: number;
  /** Cells of the stock that par does not need. Each one widens the search. */
  readonly mostSpare: number;
  /** The most that a proof may cost. Trying another draft is quicker than a long search. */
  readonly nodes: number;
  /** Whether the one-move players must all fail. */
  readonly needsForesight: boolean;
}

// prettier-ignore
export const LIMITS_BY_LEVEL: readonly Limits[] = [
  { fewestPieces: 3, mostPieces: 3,  kinds: 4, mostRows: 5, mostHoles: 0, mostSpare: 4, nodes: 1500, needsForesight: false },
  { fewestPieces: 4, mostPieces: 5,  kinds: 5, mostRows: 6, mostHoles: 1, mostSpare: 4, nodes: 1500, needsForesight: false },
  { fewestPieces: 5, mostPieces: 7,  kinds: 5, mostRows: 7, mostHoles: 2, mostSpare: 2, nodes: 1500, needsForesight: true },
  { fewestPieces: 6, mostPieces: 9,  kinds: 5, mostRows: 8, mostHoles: 3, mostSpare: 0, nodes: 3000, needsForesight: true },
  { fewestPieces: 7, mostPieces: 12, kinds: 4, mostRows: 9, mostHoles: 3, mostSpare: 0, nodes: 4000, needsForesight: true },
];
