// What the kernel exports. A position is the mover's discs and the filled cells; it is not yet won.

import { bookBounds, consultBook, lowerOf, mayBeInBook, packBounds, upperOf } from './book';
import { playable, UNBOUNDED, winAfter } from './grid';
import { threats } from './lines';
import { Node, safeMoves } from './node';
import { FEATURES, listFeatures } from './ordering';
import { placeRecent } from './recent';
import { moverOf, waiterOf } from './restriction';
import { decide, STACK } from './search';
import { locate, placeMain, recall, recallWork } from './table';

export { bookKey, MOST_BOOK_DISCS, placeBook } from './book';
export { FEATURES, outputRow, ROW_COUNT, WEIGHTS } from './ordering';
export { ignoreFours } from './restriction';
export { nodeCount } from './search';
export { startSmall } from './table';

const MOST_RECENT_BYTES: usize = 1 << 19;

/** Divides memory, which must be all zeros, between the table of recent positions and the main one. */
export function placeTable(address: usize, bytes: usize): void {
  const recentBytes = min(bytes / 2, MOST_RECENT_BYTES);
  placeRecent(address, recentBytes);
  placeMain(address + recentBytes, bytes - recentBytes);
}

/** The position that is asked about. As in any node, the range is for the player who has just moved. */
const root = changetype<Node>(memory.data(i32(offsetof<Node>()), 16));

/** Returns whether the position is one for the table, rather than settled by a win or forced moves. */
function enterRoot(own: u64, filled: u64): bool {
  const ownThreats = threats(own, filled, moverOf(filled));
  if ((ownThreats & playable(filled)) !== 0) {
    root.lower = root.upper = -winAfter(i32(popcnt(filled)));
    return false;
  }
  root.enter(own, own, own ^ filled, filled, ownThreats, 0);
  if (root.moves === 0) return false;
  locate(root);
  recall(root);
  consultBook(root);
  if (root.filled !== filled && mayBeInBook(filled)) {
    // Forced moves may have led past the end of the book.
    const bounds = bookBounds(own, filled);
    root.lower = max(root.lower, -upperOf(bounds));
    root.upper = min(root.upper, -lowerOf(bounds));
  }
  return true;
}

/** Whether the mover's score is at most `score`. */
export function isAtMost(own: u64, filled: u64, score: i32): bool {
  enterRoot(own, filled);
  if (root.lower < -score && root.upper >= -score) decide(root, -score, STACK);
  return root.lower >= -score;
}

/** Asks first whether the mover wins, then steps away from a draw: each search fills the tables for the next. */
export function solve(own: u64, filled: u64): i32 {
  enterRoot(own, filled);
  while (root.lower < root.upper) decide(root, max(root.lower + 1, min(root.upper, 0)), STACK);
  return -root.lower;
}

/** For the book builder: the work that the table records for a position. */
export function workOn(own: u64, filled: u64): u32 {
  return enterRoot(own, filled) ? recallWork(root) : 0;
}

/** For the book builder, whose table has no work for a position that the book settled. */
export function isInBook(own: u64, filled: u64): bool {
  return mayBeInBook(filled) && bookBounds(own, filled) !== packBounds(-UNBOUNDED, UNBOUNDED);
}

/** For the book builder: what is known of a position's score without search. */
export function knownBounds(own: u64, filled: u64): u32 {
  enterRoot(own, filled);
  return packBounds(-root.upper, -root.lower);
}

/** For the book builder: the playable cells that do not win. */
export function quietMoves(own: u64, filled: u64): u64 {
  return playable(filled) & ~threats(own, filled, moverOf(filled));
}

/** For the book builder: the cells that the search would try. */
export function searchedMoves(own: u64, filled: u64): u64 {
  return quietMoves(own, filled) === playable(filled)
    ? safeMoves(filled, threats(own ^ filled, filled, waiterOf(filled)))
    : 0;
}

/** For the trainer: lists the features of a move that leaves a choice. Returns their number. */
export function describeMove(own: u64, filled: u64, move: u64, target: i32): i32 {
  enterRoot(own ^ filled, filled | move);
  root.move = move;
  return i32(listFeatures(root, i32(popcnt(filled)), target) - FEATURES) / 4;
}
