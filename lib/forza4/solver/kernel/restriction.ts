// The coach asks who would win if some fours did not count. That slows the search, so it is a
// second build of the kernel, with RESTRICTED defined. In the first, all of this compiles to nothing.

import { STRIDE } from './grid';

export const IS_RESTRICTED: bool = isDefined(RESTRICTED);

/** A set of cells for each direction, which is named by its step in bits, and each player. */
const IGNORED: usize = memory.data(IS_RESTRICTED ? (i32(STRIDE) + 2) * 2 * 8 : 8, 8);

function addressOf(player: i32, step: i32): usize {
  return IGNORED + usize(2 * step + player) * 8;
}

/** Green is player 0, and yellow player 1. */
export function moverOf(filled: u64): i32 {
  return i32(popcnt(filled)) & 1;
}

export function waiterOf(filled: u64): i32 {
  return moverOf(filled) ^ 1;
}

/** The lowest bits of the fours in one direction that count for `player`. */
export function countedStarts(player: i32, step: i32): u64 {
  return ~load<u64>(addressOf(player, step));
}

/** Replaces the fours in one direction that do not count for `player`. The table must then be emptied. */
export function ignoreFours(player: i32, step: i32, starts: u64): void {
  store<u64>(addressOf(player, step), starts);
}
