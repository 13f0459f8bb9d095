import type { Weights } from './scoring';
import type { VersusWeights } from './versus';

export const SOLO_WEIGHTS: Weights = {
  target: 0.2,
  ready: 0.1,
  spare: 0.05,
  exposed: 0,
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
  single: 0.5,
  double: 2,
  triple: 6,
  haste: 0.02,
  useI: -0.5,
  useO: 0.1,
  useT: 0,
  useSZ: 0.4,
  plenty: 10,
  scarceI: -1,
};

export const FLAWLESS_WEIGHTS: Weights = { ...SOLO_WEIGHTS, plenty: 20 };

export const VERSUS_WEIGHTS: VersusWeights = {
  ...SOLO_WEIGHTS,
  damage: 0.5,
  denial: 0.5,
  caution: 0.5,
  attack: 1,
};

export const CAUTIOUS_WEIGHTS: Weights = {
  ...SOLO_WEIGHTS,
  target: 0,
  ready: 0,
  spare: -0.2,
  single: 2,
  double: 4,
  useI: 0,
  scarceI: 0,
};
