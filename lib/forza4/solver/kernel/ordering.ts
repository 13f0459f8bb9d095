// A small neural network guesses which move will reach the target with the least search.
// It sets only the order of the search, so no weight can make a score wrong.

import { FEATURE_COUNT, FEATURES, listFeatures } from './features';
import { Node } from './node';

/** A row is 32 weights of 16 bits, one for each hidden unit: four vectors. */
const ROW_BYTES: i32 = 64;
/** A row for each feature, then an output row for each colour, holding or attacking. */
export const ROW_COUNT: i32 = FEATURE_COUNT + 4;
/** The host fills them in. */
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
