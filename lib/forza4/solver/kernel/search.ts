import { CELLS, lowest, withoutLowest } from './grid';
import { Node } from './node';
import { rankOf } from './ordering';
import { UNBOUNDED } from './score';
import { locate, recall, remember } from './table';

const NODE_BYTES: usize = 96;
const FAMILY_BYTES: usize = NODE_BYTES * WIDTH;
/** The children of every node on the current path. */
export const STACK: usize = memory.data(i32(FAMILY_BYTES) * (CELLS + 1), 64);
const SEARCHED: i32 = i32.MIN_VALUE;

let nodesSearched: u64 = 0;
/** Where loads that only warm the cache end up, so that no compiler drops them. */
const SINK: usize = memory.data(4);

export function nodeCount(): f64 {
  return f64(nodesSearched);
}

function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

/** WebAssembly has no prefetch, but loads that follow each other wait for memory together. */
function fetchBuckets(first: usize, end: usize): void {
  let sum: u32 = 0;
  for (let at = first; at < end; at += NODE_BYTES) sum += load<u32>(nodeAt(at).bucket);
  store<u32>(SINK, sum);
}

function takeBest(first: usize, end: usize): Node {
  let best = first;
  for (let at = first + NODE_BYTES; at < end; at += NODE_BYTES) {
    best = select(at, best, nodeAt(at).rank > nodeAt(best).rank);
  }
  nodeAt(best).rank = SEARCHED;
  return nodeAt(best);
}

/** A lower bound on the mover's score that reaches `target`, or an upper bound that falls short. */
function searchMoves(node: Node, target: i32, first: usize): i32 {
  let best = -UNBOUNDED;
  let end = first;
  for (let moves = node.moves; moves !== 0; moves = withoutLowest(moves)) {
    const child = nodeAt(end);
    child.enterChild(node, lowest(moves));
    if (child.lower >= target) return child.lower;
    if (child.upper < target) {
      best = max(best, child.upper);
    } else {
      locate(child);
      child.rank = rankOf(child, lowest(moves));
      end += NODE_BYTES;
    }
  }

  fetchBuckets(first, end);
  let open = 0;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    recall(child);
    if (child.lower >= target) return child.lower;
    if (child.upper < target) {
      best = max(best, child.upper);
      child.rank = SEARCHED;
    } else {
      open++;
    }
  }

  for (; open > 0; open--) {
    const child = takeBest(first, end);
    decide(child, target, end);
    if (child.lower >= target) return child.lower;
    best = max(best, child.upper);
  }
  return best;
}

/** Narrows the range of a located node until it lies wholly below `target`, or not below at all. */
export function decide(node: Node, target: i32, stack: usize): void {
  const before = nodesSearched++;
  const moverTarget = node.sameMover ? target : 1 - target;
  const bound = searchMoves(node, moverTarget, stack);
  if (bound >= moverTarget) node.narrow(bound, UNBOUNDED);
  else node.narrow(-UNBOUNDED, bound);
  remember(node, nodesSearched - before);
}
