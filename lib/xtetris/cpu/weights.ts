import type { Weights } from './scoring';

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

/** Set by hand, and not tuned. These keep the stack low by taking every row as it comes, and so hardly ever attack. */
const CAUTIOUS_WEIGHTS: Weights = {
  target: 0,
  ready: 0,
  spare: -0.2,
  floor: -0.3,
  highFloor: -0.1,
  highStack: -0.3,
  pit: -0.1,
  hole: -0.3,
  holedRow: -1.5,
  roof: -1,
  lid: -0.2,
  step: -0.15,
  wall: -0.1,
  split: -0.4,
  shaft: -0.1,
  single: 2,
  double: 4,
  triple: 6,
  haste: 0.02,
  useI: 0,
  useO: 0.1,
  useT: 0,
  useSZ: 0.4,
  plenty: 10,
  scarceI: 0,
};

/** The weights that lie `ambition` of the way from the cautious ones to those that build for four-row clears. */
export function blendedWeights(ambition: number): Weights {
  const blend = { ...CAUTIOUS_WEIGHTS };
  for (const name of Object.keys(blend) as (keyof Weights)[])
    blend[name] += ambition * (SOLO_WEIGHTS[name] - blend[name]);
  return blend;
}
