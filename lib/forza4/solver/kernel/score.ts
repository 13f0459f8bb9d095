import { CELLS } from './grid';

/** Above any score. */
export const UNBOUNDED: i32 = 31;

/** The score of a win by the disc that is dropped when `discs` are already in the grid. */
export function winAfter(discs: i32): i32 {
  return max(CELLS + 1 - discs, 0) >> 1;
}
