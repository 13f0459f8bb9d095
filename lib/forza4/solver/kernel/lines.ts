import { GRID, STRIDE } from './grid';

// How far apart in bits two neighbours are, in each direction.
const UP: i32 = 1;
const ACROSS: i32 = i32(STRIDE);
const RISING: i32 = ACROSS + 1;
const FALLING: i32 = ACROSS - 1;

function completing(discs: u64, step: u64): u64 {
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (discs << (2 * step));
  const twoAfter = after & (discs >> (2 * step));
  return (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))));
}

/** The empty cells that would give `discs` four in a line. */
export function threats(discs: u64, filled: u64): u64 {
  const vertical = (discs << 1) & (discs << 2) & (discs << 3);
  const others = completing(discs, ACROSS) | completing(discs, RISING) | completing(discs, FALLING);
  return (vertical | others) & (GRID ^ filled);
}

// The rest works on two sets of cells at once, one in each half of a vector.

export function pairOf(first: u64, second: u64): v128 {
  return i64x2.replace_lane(i64x2.splat(first), 1, second);
}

export function firstOf(pair: v128): u64 {
  return i64x2.extract_lane(pair, 0);
}

export function secondOf(pair: v128): u64 {
  return i64x2.extract_lane(pair, 1);
}

function lineStarts(cells: v128, step: i32): v128 {
  const twos = v128.and(cells, i64x2.shr_u(cells, step));
  return v128.and(twos, i64x2.shr_u(twos, 2 * step));
}

function lineCells(cells: v128, step: i32): v128 {
  const starts = lineStarts(cells, step);
  const twos = v128.or(starts, i64x2.shl(starts, step));
  return v128.or(twos, i64x2.shl(twos, 2 * step));
}

/** Not zero for a set that holds four in a line. */
export function fours(cells: v128): v128 {
  return v128.or(
    v128.or(lineStarts(cells, UP), lineStarts(cells, ACROSS)),
    v128.or(lineStarts(cells, RISING), lineStarts(cells, FALLING)),
  );
}

/** Those of `cells` that are part of four in a line. */
export function cellsInFours(cells: v128): v128 {
  return v128.or(
    v128.or(lineCells(cells, UP), lineCells(cells, ACROSS)),
    v128.or(lineCells(cells, RISING), lineCells(cells, FALLING)),
  );
}
