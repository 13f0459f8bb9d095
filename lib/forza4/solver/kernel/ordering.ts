// A small neural network guesses which move will reach the target with the least search.
// It sets only the order of the search, so no weight can make a score wrong.

import { BOTTOM_ROW, CELLS, withoutLowest } from './grid';
import { Node } from './node';

// The network's input is a short list of feature numbers, each for one fact about the move.
/** Each kind of fact has this many numbers to itself. */
const KIND_SIZE: i32 = 64;
const FARTHEST_DEADLINE: i32 = 15;
const MOST_FORCED_MOVES: i32 = 7;

enum Kind {
  GreenThreat,
  YellowThreat,
  ColumnTop,
  Move,
  GreenLiveDiscs,
  YellowLiveDiscs,
  Replies,
  GreenTarget,
  YellowTarget,
  Count,
}

const FEATURE_COUNT: i32 = Kind.Count * KIND_SIZE;
/** The list, of 32-bit numbers. */
export const FEATURES: usize = memory.data(FEATURE_COUNT * 4, 16);

function add(end: usize, kind: Kind, value: i32): usize {
  store<i32>(end, kind * KIND_SIZE + value);
  return end + 4;
}

function addCells(end: usize, kind: Kind, cells: u64): usize {
  for (; cells !== 0; cells = withoutLowest(cells)) end = add(end, kind, i32(ctz(cells)));
  return end;
}

/** Encodes whether the player must win or only hold, and how many moves before a full grid that is decided. */
function targetKind(target: i32): i32 {
  return 2 * min(target > 0 ? target - 1 : -target, FARTHEST_DEADLINE) + i32(target > 0);
}

/** Lists the move that led to `child`, made with `discs` in the grid. Returns the end of the list. */
export function listFeatures(child: Node, discs: i32, target: i32): usize {
  const childDiscs = i32(popcnt(child.filled));
  const greenToMove = childDiscs % 2 === 0;
  const forcedMoves = min(childDiscs - discs - 1, MOST_FORCED_MOVES);
  let end = FEATURES;
  end = addCells(end, greenToMove ? Kind.GreenThreat : Kind.YellowThreat, child.ownThreats);
  end = addCells(end, greenToMove ? Kind.YellowThreat : Kind.GreenThreat, child.otherThreats);
  end = addCells(end, Kind.ColumnTop, child.filled + BOTTOM_ROW);
  end = add(end, Kind.Move, i32(ctz(child.move)));
  end = add(end, greenToMove ? Kind.GreenLiveDiscs : Kind.YellowLiveDiscs, i32(popcnt(child.own)));
  end = add(end, greenToMove ? Kind.YellowLiveDiscs : Kind.GreenLiveDiscs, i32(popcnt(child.other)));
  end = add(end, Kind.Replies, 8 * forcedMoves + i32(popcnt(child.moves)));
  return add(
    end,
    discs % 2 === 0 ? Kind.GreenTarget : Kind.YellowTarget,
    2 * targetKind(target) + i32(child.sameMover),
  );
}

/** A row is 32 weights of 16 bits, one for each hidden unit: four vectors. */
const ROW_BYTES: i32 = 64;
/** A row for each feature, then an output row for each colour, holding or attacking. */
export const ROW_COUNT: i32 = FEATURE_COUNT + 4;
/** Loaded from books/GRID-ordering.bin, which lib/dev/book/train.ts makes. */
export const WEIGHTS: usize = memory.data(ROW_COUNT * ROW_BYTES, 64);

export function outputRow(discs: i32, target: i32): i32 {
  return FEATURE_COUNT + 2 * (discs & 1) + i32(target > 0);
}

function rowAt(row: i32): usize {
  return WEIGHTS + usize(row * ROW_BYTES);
}

function weigh(units: v128, weights: usize): v128 {
  return i32x4.dot_i16x8_s(i16x8.max_s(units, i16x8.splat(0)), v128.load(weights));
}

function total(parts: v128): i32 {
  const halves = i32x4.add(parts, i32x4.shuffle(parts, parts, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** How promising the move that led to `child` is, made with `discs` in the grid. */
export function rankOf(child: Node, discs: i32, target: i32): i32 {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  const end = listFeatures(child, discs, target);
  for (let feature = FEATURES; feature < end; feature += 4) {
    const row = rowAt(load<i32>(feature));
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  const output = rowAt(outputRow(discs, target));
  const firstHalf = i32x4.add(weigh(a, output), weigh(b, output + 16));
  const secondHalf = i32x4.add(weigh(c, output + 32), weigh(d, output + 48));
  return total(i32x4.add(firstHalf, secondHalf));
}

// History and killer moves: a move that caused a cutoff lately is tried sooner. It often causes another, and
// the same answer in similar positions leads to positions that the table already holds.
// In the units of the network's rank, where 2 ** 20 multiplies a move's odds by e. Chosen by hand.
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
