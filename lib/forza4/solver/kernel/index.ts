// What the kernel exports. A position is the mover's discs and the filled cells; it is not yet won.

import { playable } from './grid';
import { threats } from './lines';
import { Node } from './node';
import { winAfter } from './score';
import { decide, STACK } from './search';
import { locate, recall } from './table';

export { nodeCount } from './search';
export { placeTable } from './table';

const root = changetype<Node>(memory.data(i32(offsetof<Node>()), 16));

/** The root's range is for the player who is not to move, like that of any other node. */
function enterRoot(own: u64, filled: u64): void {
  const ownThreats = threats(own, filled);
  if ((ownThreats & playable(filled)) !== 0) {
    root.lower = root.upper = -winAfter(i32(popcnt(filled)));
    return;
  }
  root.enter(own, own ^ filled, filled, ownThreats);
  if (root.isSettled) return;
  locate(root);
  recall(root);
}

/** Whether the mover's score is at most `score`. */
export function isAtMost(own: u64, filled: u64, score: i32): bool {
  enterRoot(own, filled);
  if (root.lower < -score && root.upper >= -score) decide(root, -score, STACK);
  return root.lower >= -score;
}

export function solve(own: u64, filled: u64): i32 {
  enterRoot(own, filled);
  while (!root.isSettled) {
    let middle = root.lower + (root.upper - root.lower) / 2;
    if (true) {
      if (middle <= 0 && root.lower / 2 < middle) middle = root.lower / 2;
      else if (middle >= 0 && root.upper / 2 > middle) middle = root.upper / 2;
    } else middle = max(root.lower, min(root.upper - 1, 0));
    decide(root, middle + 1, STACK);
  }
  return -root.lower;
}
