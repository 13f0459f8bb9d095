import { searchBeam, type Budget, type Plan, type Variation } from './beam';
import { planFlawless } from './flawless';
import type { Noise } from './placements';
import { Scoring, type Weights } from './scoring';
import { FLAWLESS_WEIGHTS, SOLO_WEIGHTS } from './weights';

export const SOLO_BUDGET: Budget = { nodes: 400, depth: 10 };

/** The best variation by the weights, from any position. */
export function planForPoints(root: Variation, budget: Budget, noise: Noise, weights: Weights): Plan {
  const depth = Math.min(budget.depth, root.piecesLeft);
  return searchBeam(root, new Scoring(weights, root.piecesLeft, noise), { ...budget, depth });
}

/** Plays for the maximum while that is in sight, and otherwise for as many points as it can get. */
export function planSolo(
  root: Variation,
  budget: Budget,
  noise: Noise,
  flawlessWeights: Weights = FLAWLESS_WEIGHTS,
): Plan {
  const flawless = planFlawless(root, new Scoring(flawlessWeights, root.piecesLeft, noise), budget);
  if (flawless.placements.length > 0) return flawless;
  const plan = planForPoints(root, budget, noise, SOLO_WEIGHTS);
  return { ...plan, nodes: flawless.nodes + plan.nodes };
}
