import { GRID, STRIDE } from './grid';
import { countedStarts, IS_RESTRICTED } from './restriction';

// How far apart in bits two neighbours are, in each direction.
const UP: i32 = 1;
const ACROSS: i32 = i32(STRIDE);
const RISING: i32 = ACROSS + 1;
const FALLING: i32 = ACROSS - 1;

/** As `completing`, but only for the fours whose lowest bit is in `starts`. */
function completingFrom(starts: u64, discs: u64, step: u64): u64 {
  const firstTwo = starts & discs & (discs >> step);
  const lastTwo = starts & (discs >> (2 * step)) & (discs >> (3 * step));
  const early = (lastTwo & (discs >> step)) | ((lastTwo & discs) << step);
  return (
    early |
    ((firstTwo & (discs >> (3 * step))) << (2 * step)) |
    ((firstTwo & (discs >> (2 * step))) << (3 * step))
  );
}

function completing(discs: u64, step: i32, player: i32): u64 {
  if (IS_RESTRICTED) return completingFrom(countedStarts(player, step), discs, step);
  if (step === UP) return (discs << 1) & (discs << 2) & (discs << 3);
  const before = discs << step;
  const after = discs >> step;
  const twoBefore = before & (discs << (2 * step));
  const twoAfter = after & (discs >> (2 * step));
  return (twoBefore & (after | (discs << (3 * step)))) | (twoAfter & (before | (discs >> (3 * step))));
}

/** The empty cells that would give `discs`, which are `player`'s, four in a line. */
export function threats(discs: u64, filled: u64, player: i32): u64 {
  const straight = completing(discs, UP, player) | completing(discs, ACROSS, player);
  const diagonal = completing(discs, RISING, player) | completing(discs, FALLING, player);
  return (straight | diagonal) & (GRID ^ filled);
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

function lineStarts(cells: v128, step: i32, first: i32, second: i32): v128 {
  const twos = v128.and(cells, i64x2.shr_u(cells, step));
  const starts = v128.and(twos, i64x2.shr_u(twos, 2 * step));
  if (!IS_RESTRICTED) return starts;
  return v128.and(starts, pairOf(countedStarts(first, step), countedStarts(second, step)));
}

function lineCells(cells: v128, step: i32, first: i32, second: i32): v128 {
  const starts = lineStarts(cells, step, first, second);
  const twos = v128.or(starts, i64x2.shl(starts, step));
  return v128.or(twos, i64x2.shl(twos, 2 * step));
}

/** Not zero for a set that holds four in a line. Both sets are `player`'s. */
export function fours(cells: v128, player: i32): v128 {
  return v128.or(
    v128.or(lineStarts(cells, UP, player, player), lineStarts(cells, ACROSS, player, player)),
    v128.or(lineStarts(cells, RISING, player, player), lineStarts(cells, FALLING, player, player)),
  );
}

/** Those of `cells` that are part of four in a line, for the players `first` and `second`. */
export function cellsInFours(cells: v128, first: i32, second: i32): v128 {
  return v128.or(
    v128.or(lineCells(cells, UP, first, second), lineCells(cells, ACROSS, first, second)),
    v128.or(lineCells(cells, RISING, first, second), lineCells(cells, FALLING, first, second)),
  );
}
