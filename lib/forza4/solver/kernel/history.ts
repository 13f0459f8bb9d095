// Moves that worked lately are tried sooner. They tend to work again, and answering alike in
// similar positions leads to positions that the table already holds.

import { CELLS } from './grid';

// In the units of the network's rank, where 2 ** 20 multiplies a move's odds by e.
const MOST_CREDIT: i32 = 400_000;
const KILLER_BONUS: i32 = 300_000;

/** For each cell and colour, a running average of how playing there turned out. */
const CREDITS: usize = memory.data(64 * 2 * 4, 16);
/** For each number of discs, the last move that worked. */
const KILLERS: usize = memory.data(CELLS * 8, 16);

function creditOf(move: u64, discs: i32): usize {
  return CREDITS + usize(2 * i32(ctz(move)) + (discs & 1)) * 4;
}

function killerAt(discs: i32): usize {
  return KILLERS + usize(discs) * 8;
}

function moveCreditTowards(limit: i32, credit: usize): void {
  store<i32>(credit, load<i32>(credit) + ((limit - load<i32>(credit)) >> 2));
}

export function historyBonus(move: u64, discs: i32): i32 {
  return load<i32>(creditOf(move, discs)) + i32(load<u64>(killerAt(discs)) === move) * KILLER_BONUS;
}

export function reward(move: u64, discs: i32): void {
  store<u64>(killerAt(discs), move);
  moveCreditTowards(MOST_CREDIT, creditOf(move, discs));
}

export function penalize(move: u64, discs: i32): void {
  moveCreditTowards(-MOST_CREDIT, creditOf(move, discs));
}
