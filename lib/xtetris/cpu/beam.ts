import { HEIGHT, WIDTH } from '../field';
import { ALL_PLACEMENTS, type Placement } from './placements';
import { Shortlist } from './shortlist';
import { OVERFLOW, Skyline } from './skyline';
import type { Variation } from './variation';

/** A node is a position from which every placement is tried. */
export interface Budget {
  readonly nodes: number;
  /** How many of its own moves the player looks ahead. */
  readonly depth: number;
  /** The only first move to try. */
  readonly first?: Placement;
}

export const ANY_GAP = WIDTH * HEIGHT;

/** What a search is after. `ply` counts the player's own moves from 0. */
export interface Objective {
  /** The most empty cells that a move from `variation` may cover and still be worth trying. */
  widestGap(variation: Variation, ply: number): number;
  /** Sets `earned` and `value` on a variation that has just grown by a move; false abandons it. */
  judge(variation: Variation, ply: number): boolean;
}

export interface Plan {
  /** Fewer than the depth if every variation came to a dead end. */
  readonly placements: readonly Placement[];
  /** The variations that got that far, best first. */
  readonly variations: readonly Variation[];
  readonly nodes: number;
}

/** Beam search: grows each variation by every move, keeps the best that the budget allows, and repeats. */
export function searchBeam(root: Variation, objective: Objective, budget: Budget): Plan {
  const width = Math.max(1, Math.floor(budget.nodes / Math.max(1, budget.depth)));
  const shortlists = [new Shortlist(width), new Shortlist(width)];
  const skyline = new Skyline();
  let variations = [root];
  let plan: Plan = { placements: [], variations: [], nodes: 0 };

  for (let ply = 0; ply < budget.depth; ply++) {
    const shortlist = shortlists[ply % 2];
    const nodes = plan.nodes + variations.length;
    const moves = ply === 0 && budget.first ? [budget.first] : ALL_PLACEMENTS;
    for (const variation of variations)
      grow(variation, moves, ply, objective, skyline.trace(variation.stack), shortlist);
    variations = shortlist.drain();
    if (variations.length === 0) return { ...plan, nodes };
    const [{ earlier, last }] = variations;
    plan = { placements: [...earlier, last], variations, nodes };
  }
  return plan;
}

function grow(
  parent: Variation,
  moves: readonly Placement[],
  ply: number,
  objective: Objective,
  skyline: Skyline,
  shortlist: Shortlist,
): void {
  const earlier = ply === 0 ? [] : [...parent.earlier, parent.last];
  const widestGap = objective.widestGap(parent, ply);
  for (const placement of moves) {
    if (parent.stock[placement.piece] === 0) continue;
    const bottom = skyline.landing(placement);
    if (bottom === OVERFLOW || skyline.gapUnder(placement, bottom) > widestGap) continue;
    const variation = shortlist.draft;
    variation.follow(parent, placement, bottom);
    variation.earlier = earlier;
    if (objective.judge(variation, ply)) shortlist.offer();
  }
}
