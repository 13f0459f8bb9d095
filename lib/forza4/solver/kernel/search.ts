// The null-window search: it only ever asks whether a score reaches a target.
//
// Measured ways to search fewer nodes that do not pay: trying every pairing of columns (20% fewer, at twice the
// cost of a node); live discs or lines of two as inputs of the network (up to 10% less loss, for a third more
// inputs); a network for each colour and role (no gain); better targets (16% fewer, even if the score is known).

import { consultBook, mayBeInBook } from './book';
import { CELLS, discsToDecide, lowest, UNBOUNDED, withoutLowest } from './grid';
import { Node } from './node';
import { historyBonus, penalize, rankOf, reward } from './ordering';
import { recallRecent, rememberRecent } from './recent';
import { locate, recall, remember } from './table';

const NODE_BYTES: usize = offsetof<Node>();
/** The children of every node on the current path. */
export const STACK: usize = memory.data(i32(NODE_BYTES) * WIDTH * CELLS, 64);
/** Loads that only warm the cache are stored here, so that the compiler does not drop them. */
const SINK: usize = memory.data(4);

/** A search that is decided within this many discs costs less to repeat than to look up in the main table. */
const SHORT_SEARCH: i32 = 18;

let nodesSearched: u64 = 0;

export function nodeCount(): f64 {
  return f64(nodesSearched);
}

function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

/** Narrows the range of each child by the main table. */
function recallAll(first: usize, end: usize): void {
  for (let at = first; at < end; at += NODE_BYTES) locate(nodeAt(at));
  // WebAssembly has no prefetch, but loads that follow each other wait for memory together.
  let sum: u32 = 0;
  for (let at = first; at < end; at += NODE_BYTES) sum += load<u32>(nodeAt(at).bucket);
  store<u32>(SINK, sum);
  for (let at = first; at < end; at += NODE_BYTES) recall(nodeAt(at));
}

/** Adds a node to a list that is sorted by rank, and returns the head of the list. */
function insert(node: Node, head: Node | null): Node {
  if (!head || node.rank > head.rank) {
    node.next = head;
    return node;
  }
  let before: Node = head;
  let after = head.next;
  while (after && after.rank >= node.rank) {
    before = after;
    after = after.next;
  }
  node.next = after;
  before.next = node;
  return head;
}

/** Links the children that may still reach the target, the most promising first. */
function orderChildren(first: usize, end: usize, discs: i32, target: i32): Node | null {
  const hasChoice = end - first > NODE_BYTES;
  let head: Node | null = null;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    if (child.upper < target) continue;
    if (hasChoice) child.rank = rankOf(child, discs, target) + historyBonus(child.move, discs);
    head = insert(child, head);
  }
  return head;
}

function creditCutoff(head: Node | null, winner: Node, discs: i32): void {
  reward(winner.move, discs);
  let tried = head;
  while (tried && tried !== winner) {
    penalize(tried.move, discs);
    tried = tried.next;
  }
}

/**
 * A lower bound on the mover's score that reaches `target`, or an upper bound that falls short.
 * All children are first tried against the static bounds, the tables and the book; only then is one searched.
 */
function searchMoves(node: Node, target: i32, first: usize): i32 {
  let best = -UNBOUNDED;
  let end = first;
  for (let moves = node.moves; moves !== 0; moves = withoutLowest(moves)) {
    const child = nodeAt(end);
    child.enterChild(node, lowest(moves));
    child.bucket = 0;
    if (child.lower < target && child.upper >= target) recallRecent(child);
    if (child.lower >= target) return child.lower;
    if (child.upper < target) best = max(best, child.upper);
    else end += NODE_BYTES;
  }

  const discs = i32(popcnt(node.filled));
  if (discsToDecide(discs, target) > SHORT_SEARCH || mayBeInBook(node.filled)) {
    recallAll(first, end);
    for (let at = first; at < end; at += NODE_BYTES) {
      const child = nodeAt(at);
      consultBook(child);
      if (child.lower >= target) return child.lower;
      if (child.upper < target) best = max(best, child.upper);
    }
  }

  const head = orderChildren(first, end, discs, target);
  let child = head;
  while (child) {
    decide(child, target, end);
    if (child.lower >= target) {
      creditCutoff(head, child, discs);
      return child.lower;
    }
    best = max(best, child.upper);
    child = child.next;
  }
  return best;
}

/** Searches a node until its range is wholly below `target`, or wholly at or above it. */
export function decide(node: Node, target: i32, stack: usize): void {
  const before = nodesSearched++;
  const moverTarget = node.sameMover ? target : 1 - target;
  const bound = searchMoves(node, moverTarget, stack);
  if (bound >= moverTarget) node.narrow(bound, UNBOUNDED);
  else node.narrow(-UNBOUNDED, bound);
  rememberRecent(node);
  if (node.bucket !== 0) remember(node, nodesSearched - before);
}
