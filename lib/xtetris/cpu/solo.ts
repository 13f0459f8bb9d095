import { searchBeam, type Budget, type Plan } from './beam';
import { planFlawless } from './flawless';
import type { Line } from './line';
import { Scoring, type Weights, type Whims } from './scoring';
import { FLAWLESS_WEIGHTS, SOLO_WEIGHTS } from './weights';

/** The best line by the weights, from any position. */
export function planForPoints(root: Line, budget: Budget, whims: Whims, weights: Weights): Plan {
  const depth = Math.min(budget.depth, root.piecesLeft);
  return searchBeam(root, new Scoring(weights, root.piecesLeft, whims), { ...budget, depth });
}

/** Plays for the maximum while that is in sight, and otherwise for as many points as it can get. */
export function planSolo(
  root: Line,
  budget: Budget,
  whims: Whims,
  flawlessWeights: Weights = FLAWLESS_WEIGHTS,
): Plan {
  const flawless = planFlawless(root, new Scoring(flawlessWeights, root.piecesLeft, whims), budget);
  if (flawless.placements.length > 0) return flawless;
  const plan = planForPoints(root, budget, whims, SOLO_WEIGHTS);
  return { ...plan, nodes: flawless.nodes + plan.nodes };
}
