// What each feature of a stack or a move is worth, in points. The floor is the level just above the highest hole. The
// target is the three or four rows from the floor up, which the next large clear should take.

/** Set by hand, and not tuned. These keep the stack low by taking every row as it comes, and so hardly ever attack. */
const CAUTIOUS_WEIGHTS = {
  /** A cell in the target. */
  target: 0,
  /** A target row that lacks only one cell. */
  ready: 0,
  /** A cell above the target. */
  spare: -0.2,
  /** A row under the floor. */
  floor: -0.3,
  /** The square of the floor's height over HIGH_FLOOR in scoring.ts. */
  highFloor: -0.1,
  /** The square of the stack's height over HIGH_STACK. */
  highStack: -0.3,
  /** An empty cell under the floor with no filled cell above it. */
  pit: -0.1,
  /** An empty cell with a filled one somewhere above. */
  hole: -0.3,
  holedRow: -1.5,
  /** A filled cell right above an empty one. */
  roof: -1,
  /** A filled cell above a hole in the highest row that has one. It must be cleared before the hole can be filled. */
  lid: -0.2,
  /** Two neighbouring columns of different heights. */
  step: -0.15,
  /** Each row of height difference between neighbouring columns. */
  wall: -0.1,
  /** Each run of open cells in a row, beyond the first. */
  split: -0.4,
  /** An open cell with two rows of one-wide shaft above it, so that only an I reaches it. */
  shaft: -0.1,
  /** Clearing one, two or three rows. Four are worth their 12 points, which sets the scale. */
  single: 2,
  double: 4,
  triple: 6,
  /** A penalty on each cleared row for each move that comes before it, so that earlier clears are preferred. */
  haste: 0.02,
  /** Using up a piece of this kind. A J or an L counts as 0. */
  useI: 0,
  useO: 0.1,
  useT: 0,
  useSZ: 0.4,
  /** Using a piece, times its share of the stock: this keeps the stock even. */
  plenty: 10,
  /** Using an I while fewer are left than the four-row clears that the stock could fill. */
  scarceI: 0,
};

export type Weights = Readonly<typeof CAUTIOUS_WEIGHTS>;

// `lib/dev/xtetris/fitting/weights.ts` tunes SOLO_WEIGHTS and FLAWLESS_WEIGHTS, starting from zeros. The shipped values
// are from runs of the same method that started from weights set by hand.

/** For any solo position, including those with holes to dig out. */
export const SOLO_WEIGHTS: Weights = {
  target: 0.4,
  ready: 0.322,
  spare: 0.055,
  floor: -0.255,
  highFloor: -0.374,
  highStack: -0.178,
  pit: -0.234,
  hole: -0.743,
  holedRow: -1.001,
  roof: -0.253,
  lid: -0.272,
  step: -0.046,
  wall: -0.161,
  split: -0.256,
  shaft: -0.135,
  single: 0.292,
  double: 0.766,
  triple: 4.475,
  haste: 0.022,
  useI: -0.501,
  useO: 0.095,
  useT: -0.03,
  useSZ: 0.257,
  plenty: 7.098,
  scarceI: -1.026,
};

/** For variations without holes, where the weights of buried rows play no part. */
export const FLAWLESS_WEIGHTS: Weights = {
  ...SOLO_WEIGHTS,
  target: 1.194,
  ready: 0.248,
  spare: -0.076,
  highStack: -0.102,
  step: -0.151,
  wall: -0.26,
  split: -0.189,
  shaft: 0.002,
  single: 0.373,
  double: 0.712,
  triple: 4.089,
  haste: -0.045,
  useI: -2.659,
  useO: 0.422,
  useT: -0.046,
  useSZ: 0.856,
  plenty: 3.296,
  scarceI: -1.4,
};

/** The weights that lie `ambition` of the way from the cautious ones to those that build for four-row clears. */
export function blendedWeights(ambition: number): Weights {
  const blend = { ...CAUTIOUS_WEIGHTS };
  for (const name of Object.keys(blend) as (keyof Weights)[])
    blend[name] += ambition * (SOLO_WEIGHTS[name] - blend[name]);
  return blend;
}
