import { movesLeft, type Duel } from './network/duel';
import { UNPLAYABLE, type Network } from './network/network';
import type { Noise } from './noise';
import { ALL_PLACEMENTS, type Placement } from './placements';

/** The expert's budget for a move. */
export const VERSUS_NODES = 300;
/** What it costs to lose on the spot, in points. */
export const LOSS = 200;

/** The moves that a position keeps, of those that the network rates highest. */
const BRANCHES = 10;
/** In points: how far below the best a move may be rated, and still get a closer look. */
const CURIOSITY = 1;

/** A move in the search tree. A value is how many more points its player gets than the other, from there on. */
export interface Branch {
  readonly placement: Placement;
  value: number;
  visits: number;
  outcome?: { readonly points: number; readonly node: Node };
}

interface Node {
  readonly duel: Duel;
  readonly branches: readonly Branch[];
  value: number;
}

function expand(network: Network, duel: Duel, noise?: Noise): Node {
  if (movesLeft(duel) === 0) return { duel, branches: [], value: 0 };
  const ratings = network.rate(duel);
  const branches: Branch[] = [];
  let bar = UNPLAYABLE;
  for (const placement of ALL_PLACEMENTS) {
    const value = ratings[placement.index] + (noise ? noise[placement.index] : 0);
    if (value <= bar) continue;
    branches.splice(branches.findLastIndex((other) => other.value >= value) + 1, 0, {
      placement,
      value,
      visits: 0,
    });
    if (branches.length > BRANCHES) branches.pop();
    if (branches.length === BRANCHES) bar = branches[BRANCHES - 1].value;
  }
  return { duel, branches, value: branches[0]?.value ?? -LOSS };
}

/** The best move, with the benefit of the doubt for those that have hardly been looked at. */
function mostPromising({ branches }: Node, visits: number): Branch {
  const doubt = CURIOSITY * Math.sqrt(Math.log(visits + 2));
  const promise = (branch: Branch): number => branch.value + doubt / Math.sqrt(branch.visits + 1);
  return branches.reduce((best, branch) => (promise(branch) > promise(best) ? branch : best));
}

/** Follows the most promising moves of both players out of the tree, adds a node there, and updates the way back. */
function grow(network: Network, node: Node, visits: number): void {
  if (node.branches.length === 0) return;
  const branch = mostPromising(node, visits);
  if (branch.outcome) grow(network, branch.outcome.node, branch.visits - 1);
  else {
    const { next, points } = network.play(node.duel, branch.placement.index);
    branch.outcome = { points, node: expand(network, next) };
  }
  branch.visits++;
  branch.value = branch.outcome.points - branch.outcome.node.value;
  node.value = node.branches.reduce((best, { value }) => Math.max(best, value), -Infinity);
}

/** Best-first minimax. Returns the moves that it considered, best first. */
export function searchVersus(network: Network, duel: Duel, nodes: number, noise: Noise): Branch[] {
  const root = expand(network, duel, noise);
  for (let visits = 0; visits < nodes - 1; visits++) grow(network, root, visits);
  return root.branches.toSorted((a, b) => b.value - a.value);
}
