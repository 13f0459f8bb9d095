// The opening book: bounds on the scores of early positions, read where the host put the file.
// It is little-endian 32-bit words: the byte offset of each group of entries and of their end, then the entries.
// A key's high 14 bits choose the group. An entry holds the other 20, so a hit is never a false one, and
// below them the lower and the upper bound, each plus UNBOUNDED, in 6 bits.

import { BOTTOM_ROW, GRID_BITS, mirror, STRIDE, UNBOUNDED } from './grid';
import { Node } from './node';

export const MOST_BOOK_DISCS: i32 = 14;
const GROUP_BITS: u64 = 14;
const ENTRY_KEY_BITS: u64 = 20;
const BOUND_BITS: u32 = 6;
const BOUND_MASK: u32 = (1 << BOUND_BITS) - 1;
const KEY_MASK: u64 = (u64(1) << (GROUP_BITS + ENTRY_KEY_BITS)) - 1;
/** Odd, so that multiplying by it spreads the keys over the groups and merges none. */
const MIXER: u64 = (u64(2) << 32) | 0x78dde6e5;

let book: usize = 0;

export function placeBook(address: usize): void {
  book = address;
}

/**
 * Names a position of up to 14 discs, and its mirror image, in 34 bits. From the lowest bit up:
 * for each disc a 1 and whether it is the mover's, and after each column a 0.
 */
export function bookKey(own: u64, filled: u64): u64 {
  const marked = own | (filled + BOTTOM_ROW);
  const columns = min(marked, mirror(marked));
  let key: u64 = 0;
  for (let shift: u64 = 0; shift < GRID_BITS; shift += STRIDE) {
    key <<= 1;
    let column = (columns >> shift) & ((u64(1) << STRIDE) - 1);
    for (; column > 1; column >>= 1) key = (key << 2) | ((column & 1) << 1) | 1;
  }
  return (key * MIXER) & KEY_MASK;
}

/** The bounds on the mover's score, as an entry holds them. */
export function packBounds(lower: i32, upper: i32): u32 {
  return (u32(lower + UNBOUNDED) << BOUND_BITS) | u32(upper + UNBOUNDED);
}

export function lowerOf(bounds: u32): i32 {
  return i32(bounds >> BOUND_BITS) - UNBOUNDED;
}

export function upperOf(bounds: u32): i32 {
  return i32(bounds & BOUND_MASK) - UNBOUNDED;
}

export function bookBounds(own: u64, filled: u64): u32 {
  const key = bookKey(own, filled);
  const group = book + usize(key >> ENTRY_KEY_BITS) * 4;
  const end = book + load<u32>(group, 4);
  const wanted = u32(key) << (2 * BOUND_BITS);
  for (let at = book + load<u32>(group); at < end; at += 4) {
    const bounds = load<u32>(at) ^ wanted;
    if (bounds >> (2 * BOUND_BITS) === 0) return bounds;
  }
  return packBounds(-UNBOUNDED, UNBOUNDED);
}

export function mayBeInBook(filled: u64): bool {
  return book !== 0 && i32(popcnt(filled)) <= MOST_BOOK_DISCS;
}

/** Narrows the range of a node by what the book knows. */
export function consultBook(node: Node): void {
  if (!mayBeInBook(node.filled)) return;
  const bounds = bookBounds(node.allOwn, node.filled);
  node.narrow(lowerOf(bounds), upperOf(bounds));
}
