// The rules, on fields of sixteen row masks. The last row is always empty.
import { COLUMN_WORD, HEIGHT_WORD } from '../layout';

export const WIDTH = 10;
export const HEIGHT = 15;
export const FULL_ROW = (1 << WIDTH) - 1;
export const OVERFLOW = -1;

export function word(address: usize, index: i32): i32 {
  return load<u16>(address + (index << 1));
}

export function setWord(address: usize, index: i32, value: i32): void {
  store<u16>(address + (index << 1), value);
}

/** A bit for each of sixteen words that equals `value`. */
function wordsEqualTo(low: v128, high: v128, value: i16): i32 {
  const wanted = i16x8.splat(value);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(low, wanted), i16x8.eq(high, wanted)));
}

export function stackHeight(field: usize): i32 {
  return 32 - clz(wordsEqualTo(v128.load(field), v128.load(field, 16), 0) ^ 0xffff);
}

/** The floor is the level just above the highest hole. */
export function floorOf(field: usize): i32 {
  const low = v128.andnot(v128.load(field, 2), v128.load(field));
  const high = v128.andnot(v128.load(field, 18), v128.load(field, 16));
  return 32 - clz(~wordsEqualTo(low, high, 0) & 0x7fff);
}

export function copyField(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
}

/** Writes the height of each column, as words. */
export function traceSkyline(field: usize, skyline: usize): void {
  const low = v128.load(field);
  const high = v128.load(field, 16);
  for (let x = 0; x < WIDTH; x++) {
    const column = i16x8.shl(i16x8.splat(1), x);
    setWord(skyline, x, 32 - clz(wordsEqualTo(v128.and(low, column), v128.and(high, column), 0) ^ 0xffff));
  }
}

/** The row where the bottom of the piece comes to rest, or OVERFLOW. */
export function landing(skyline: usize, placement: usize): i32 {
  const column = word(placement, COLUMN_WORD);
  let bottom = 0;
  for (let x = 0; x < 4; x++) bottom = max(bottom, word(skyline, column + x) - word(placement, 4 + x));
  return bottom + word(placement, HEIGHT_WORD) > HEIGHT ? OVERFLOW : bottom;
}

/** Puts the piece in, removes every full row, and returns how many of them the piece completed. */
export function drop(field: usize, placement: usize, bottom: i32): i32 {
  const at = field + (bottom << 1);
  store<u64>(at, load<u64>(at) | load<u64>(placement));
  const full = wordsEqualTo(v128.load(field), v128.load(field, 16), <i16>FULL_ROW);
  if (full === 0) return 0;
  let kept = 0;
  for (let y = 0; y < HEIGHT; y++) if (((full >> y) & 1) === 0) setWord(field, kept++, word(field, y));
  while (kept < HEIGHT) setWord(field, kept++, 0);
  return popcnt((full >> bottom) & ((1 << word(placement, HEIGHT_WORD)) - 1));
}

export function invert(field: usize, rows: i32): void {
  for (let y = 0; y < rows; y++) setWord(field, y, word(field, y) ^ FULL_ROW);
}
