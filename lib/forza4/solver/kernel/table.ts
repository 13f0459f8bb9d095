// The transposition table. Its key leaves out the colour of every disc that can no longer be part
// of a line, so positions that differ only there share an entry. Keys are stored whole.

import { BOTTOM_ROW, mirror } from './grid';
import { Node } from './node';
import { UNBOUNDED } from './score';

const ENTRY_BYTES: usize = 16;
/** One cache line. */
const BUCKET_BYTES: usize = 64;
/** Later positions too seldom meet their mirror image to repay looking for it. */
const MIRRORED_UP_TO_DISCS: u64 = 12;

// An entry is two words. Each has a key in its high bits, over a bound and a byte of other data.
const KEY_SHIFT: u64 = 15;
const BOUND_SHIFT: u64 = 8;
const BOUND_MASK: u64 = 63;
/** The work of an entry from the book, which nothing replaces. */
const MOST_WORK: u32 = 255;

let start: usize = 0;
let bucketCount: u64 = 0;

export function placeTable(address: usize, bytes: usize): void {
  start = address;
  bucketCount = bytes / BUCKET_BYTES;
}

function bucketOf(ownKey: u64, otherKey: u64): usize {
  const hash = ownKey * u64(0x9e3779b97f4a7c15) + otherKey * u64(0xc2b2ae3d27d4eb4f);
  return start + usize(((hash >> 32) * bucketCount) >> 32) * BUCKET_BYTES;
}

export function locate(node: Node): void {
  // The sum marks the first empty cell of each column.
  let ownKey = node.own | (node.filled + BOTTOM_ROW);
  let otherKey = node.other;
  if (popcnt(node.filled) <= MIRRORED_UP_TO_DISCS) {
    const ownMirrored = mirror(ownKey);
    const otherMirrored = mirror(otherKey);
    if (ownMirrored < ownKey || (ownMirrored === ownKey && otherMirrored < otherKey)) {
      ownKey = ownMirrored;
      otherKey = otherMirrored;
    }
  }
  node.ownKey = ownKey;
  node.otherKey = otherKey;
  node.bucket = bucketOf(ownKey, otherKey);
}

function holds(entry: usize, ownKey: u64, otherKey: u64): bool {
  return (((load<u64>(entry) >> KEY_SHIFT) ^ ownKey) | ((load<u64>(entry, 8) >> KEY_SHIFT) ^ otherKey)) === 0;
}

function boundIn(word: u64): i32 {
  return i32((word >> BOUND_SHIFT) & BOUND_MASK) - UNBOUNDED;
}

function wordOf(key: u64, bound: i32, data: u32): u64 {
  return (key << KEY_SHIFT) | (u64(bound + UNBOUNDED) << BOUND_SHIFT) | data;
}

/** Narrows the range of a located node by what the table knows. */
export function recall(node: Node): void {
  for (let entry = node.bucket; entry < node.bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    if (holds(entry, node.ownKey, node.otherKey)) {
      node.narrow(boundIn(load<u64>(entry)), boundIn(load<u64>(entry, 8)));
      return;
    }
  }
}

/** Stores the range of a located node, in place of the entry of its bucket that took the least work. */
export function remember(node: Node, nodesSearched: u64): void {
  let work = u32(64 - clz(nodesSearched));
  let victim = node.bucket;
  let leastWork = MOST_WORK + 1;
  for (let entry = node.bucket; entry < node.bucket + BUCKET_BYTES; entry += ENTRY_BYTES) {
    const entryWork = u32(load<u8>(entry));
    if (holds(entry, node.ownKey, node.otherKey)) {
      victim = entry;
      work = max(work, entryWork);
      break;
    }
    victim = select(entry, victim, entryWork < leastWork);
    leastWork = min(leastWork, entryWork);
  }
  store<u64>(victim, wordOf(node.ownKey, node.sameMover ? node.lower : -node.upper, work));
  store<u64>(victim, wordOf(node.otherKey, node.sameMover ? node.upper : -node.lower, 0), 8);
}
