// The network's inputs for a field. They come in groups, and each constant below is the index of a group's first
// feature. Each feature is one combination of values, such as "row 3 has 7 cells and 1 hole"; a field lists those that
// hold.
import { floorOf, FULL_ROW, HEIGHT, setWord, stackHeight, WIDTH, word } from './field';

/** How many pairs of counts add up to WIDTH or less. */
const COUNT_PAIRS = 66;

/** Three neighbouring columns, by their two steps of -4 to 4. */
const SURFACE = 0;
/** A column, by its height over the floor of -3 to 8. */
const COLUMN = SURFACE + 8 * 81;
/** A row, by its level, cells and holes. */
const ROW = COLUMN + WIDTH * 12;
/** A row above the floor, by its distance, cells and runs of empty cells. */
const CLEAN_ROW = ROW + HEIGHT * COUNT_PAIRS;
/** A row under the floor, by its distance, empty cells, holes, and holes right under a cell. */
const BURIED_ROW = CLEAN_ROW + 6 * 11 * 4;
/** A row that inversions reach, by the cells in which it differs from the next, either way. */
const BOTTOM_ROW = BURIED_ROW + 6 * 6 * 4 * 3;
/** The bottom three rows, or four, by the columns that are all filled and all empty. */
const BOTTOM_BLOCK = BOTTOM_ROW + 4 * 25;
/** The lowest column, by the rows that an I would complete there and the room for a J or an L. */
const WELL = BOTTOM_BLOCK + 2 * COUNT_PAIRS;
/** The cells in the next three rows to be cleared, and in the next four. */
const PROGRESS = WELL + 16 * 3;
const FLOOR_AND_HEIGHT = PROGRESS + 31 + 41;
export const FIELD_FEATURES = FLOOR_AND_HEIGHT + 16 * 16;

/** Room for the longest list. */
export const FEATURE_LIST = memory.data(128, 16);

function countPair(first: i32, second: i32): i32 {
  const total = first + second;
  return ((total * (total + 1)) >> 1) + second;
}

function rowAt(field: usize, y: i32): i32 {
  return word(field, min(y, HEIGHT));
}

/** A byte of -1 for each column in the mask. */
function columnsIn(mask: i32): v128 {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 4, 4, 4, 4, 4);
  const both = i16x8.splat(<i16>mask);
  const halves = i8x16.shuffle(both, both, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  return i8x16.eq(v128.and(halves, bits), bits);
}

/** Clamps each byte, and then subtracts `low`. */
function clamped(bytes: v128, low: i8, high: i8): v128 {
  return i8x16.sub(i8x16.min_s(i8x16.max_s(bytes, i8x16.splat(low)), i8x16.splat(high)), i8x16.splat(low));
}

function shiftedLeft(bytes: v128): v128 {
  return i8x16.shuffle(bytes, bytes, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0);
}

/** The first feature of each of eight columns. */
function firstFeatures(group: i32, casesEach: i16): v128 {
  return i16x8.add(i16x8.splat(<i16>group), i16x8.mul(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(casesEach)));
}

/** Writes the SURFACE and COLUMN features to places 0 to 17 of the list. */
function listOutline(heights: v128, floor: i32): void {
  const steps = clamped(i8x16.sub(shiftedLeft(heights), heights), -4, 4);
  const first = i16x8.mul(i16x8.extend_low_i8x16_u(steps), i16x8.splat(9));
  const both = i16x8.add(first, i16x8.extend_low_i8x16_u(shiftedLeft(steps)));
  v128.store(FEATURE_LIST, i16x8.add(both, firstFeatures(SURFACE, 81)));
  const levels = clamped(i8x16.sub(heights, i8x16.splat(<i8>floor)), -3, 8);
  v128.store(FEATURE_LIST, i16x8.add(i16x8.extend_low_i8x16_u(levels), firstFeatures(COLUMN, 12)), 16);
  setWord(FEATURE_LIST, 16, COLUMN + 8 * 12 + i8x16.extract_lane_u(levels, 8));
  setWord(FEATURE_LIST, 17, COLUMN + 9 * 12 + i8x16.extract_lane_u(levels, 9));
}

/** Writes the BOTTOM_ROW and BOTTOM_BLOCK features to places 18 to 23. */
function listBottom(field: usize): void {
  let filled = FULL_ROW;
  let empty = FULL_ROW;
  for (let y = 0; y < 4; y++) {
    const row = word(field, y);
    const next = word(field, y + 1);
    const difference = min(popcnt(row & ~next), 4) * 5 + min(popcnt(next & ~row), 4);
    setWord(FEATURE_LIST, 18 + y, BOTTOM_ROW + y * 25 + difference);
    filled &= row;
    empty &= ~row;
    if (y < 2) continue;
    const columns = countPair(popcnt(filled), popcnt(empty));
    setWord(FEATURE_LIST, 20 + y, BOTTOM_BLOCK + (y - 2) * COUNT_PAIRS + columns);
  }
}

/** Writes WELL and PROGRESS to places 24 to 26. `well` marks the lowest columns, and `lowest` is their height. */
function listClears(field: usize, floor: i32, lowest: i32, well: i32): void {
  let ready = 0;
  for (let y = 0; y < 4; y++) ready |= i32(popcnt(rowAt(field, lowest + y)) === WIDTH - 1) << y;
  const third = rowAt(field, lowest + 2) ^ FULL_ROW;
  const beside = (third & rowAt(field, lowest + 3)) === 0 ? third ^ well : -1;
  setWord(FEATURE_LIST, 24, WELL + ready * 3 + i32(beside === well << 1) + 2 * i32(beside === well >> 1));

  const first = max(floor, lowest);
  let cells = 0;
  for (let y = 0; y < 3; y++) cells += popcnt(rowAt(field, first + y));
  setWord(FEATURE_LIST, 25, PROGRESS + cells);
  setWord(FEATURE_LIST, 26, PROGRESS + 31 + cells + popcnt(rowAt(field, first + 3)));
}

/** Writes the field's features to FEATURE_LIST, and returns how many there are. */
export function listFieldFeatures(field: usize): i32 {
  const height = stackHeight(field);
  const floor = floorOf(field);
  let count = 28;
  let heights = i8x16.splat(0);
  let lowest = height;
  let well = FULL_ROW;
  let covered = 0;
  let above = 0;
  for (let y = height - 1; y >= 0; y--) {
    const row = word(field, y);
    const empty = row ^ FULL_ROW;
    const cells = popcnt(row);
    const holes = popcnt(empty & covered);
    setWord(FEATURE_LIST, count++, ROW + y * COUNT_PAIRS + countPair(cells, holes));
    if (y >= floor) {
      const runs = min(popcnt(empty & ~(empty << 1)), 3);
      setWord(FEATURE_LIST, count++, CLEAN_ROW + (min(y - floor, 5) * 11 + cells) * 4 + runs);
    } else {
      const place = min(floor - 1 - y, 5) * 6 + min(WIDTH - cells, 5);
      const roofs = min(popcnt(empty & above), 2);
      setWord(FEATURE_LIST, count++, BURIED_ROW + (place * 4 + min(holes, 3)) * 3 + roofs);
    }
    above = row;
    covered |= row;
    heights = i8x16.sub(heights, columnsIn(covered));
    lowest = select(y, lowest, covered !== FULL_ROW);
    well = select(covered ^ FULL_ROW, well, covered !== FULL_ROW);
  }
  listOutline(heights, floor);
  listBottom(field);
  listClears(field, floor, lowest, well);
  setWord(FEATURE_LIST, 27, FLOOR_AND_HEIGHT + floor * 16 + height);
  return count;
}
