import { CELLS } from './grid';

/** Above any score. */
export const UNBOUNDED: i32 = 31;

/** The score of a win by the disc that is dropped when `discs` are already in the grid. */
export function winAfter(discs: i32): i32 {
  return max(CELLS + 1 - discs, 0) >> 1;
}

/** About how many more discs can be dropped before it is too late to change whether the mover reaches `target`. */
export function discsToDecide(discs: i32, target: i32): i32 {
  return CELLS - discs - 2 * max(target - 1, -target);
}
