// The null-window search: it only ever asks whether a score reaches a target.

import { consultBook } from './book';
import { CELLS, lowest, withoutLowest } from './grid';
import { historyBonus, penalize, reward } from './history';
import { Node } from './node';
import { rankOf } from './ordering';
import { UNBOUNDED } from './score';
import { locate, recall, remember } from './table';

const NODE_BYTES: usize = offsetof<Node>();
/** The children of every node on the current path. */
export const STACK: usize = memory.data(i32(NODE_BYTES) * WIDTH * CELLS, 64);
/** Where loads that only warm the cache end up, so that no compiler drops them. */
const SINK: usize = memory.data(4);

let nodesSearched: u64 = 0;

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
function orderChildren(first: usize, end: usize, discs: i32, target: i32, hasChoice: bool): Node | null {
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
 * Every child gets each cheap chance to settle the question before any child is searched.
 */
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
      end += NODE_BYTES;
    }
  }

  fetchBuckets(first, end);
  let undecided = 0;
  for (let at = first; at < end; at += NODE_BYTES) {
    const child = nodeAt(at);
    recall(child);
    consultBook(child);
    if (child.lower >= target) return child.lower;
    if (child.upper < target) best = max(best, child.upper);
    else undecided++;
  }

  const discs = i32(popcnt(node.filled));
  const head = orderChildren(first, end, discs, target, undecided > 1);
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

/** Narrows the range of a located node until it lies wholly below `target`, or not below at all. */
export function decide(node: Node, target: i32, stack: usize): void {
  const before = nodesSearched++;
  const moverTarget = node.sameMover ? target : 1 - target;
  const bound = searchMoves(node, moverTarget, stack);
  if (bound >= moverTarget) node.narrow(bound, UNBOUNDED);
  else node.narrow(-UNBOUNDED, bound);
  remember(node, nodesSearched - before);
}
