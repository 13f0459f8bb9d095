// The main transposition table. Its key is the reduced position, so positions that differ only in
// discs that no longer matter share an entry. Keys are stored whole: a hit is never a false one.

import { mirror, UNBOUNDED } from './grid';
import { Node } from './node';
import { IS_RESTRICTED } from './restriction';

/** One cache line. */
export const BUCKET_BYTES: usize = 64;
/** Multiplying by it spreads every bit of a key over the high bits. */
export const MIXER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function bucketIndex(hash: u64, bucketCount: u64): usize {
  return usize(((hash >> 32) * bucketCount) >> 32);
}

// An entry is two words, each a key and a bound. The lowest byte is the work: the number of
// binary digits in the count of nodes searched.
const ENTRY_BYTES: usize = 16;
const KEY_SHIFT: u64 = 15;
const BOUND_SHIFT: u64 = 8;
const BOUND_MASK: u64 = 63;

/** Up to here a position shares an entry with its mirror image. Later, the mirror image is too rare to look for. */
const MIRRORED_UP_TO_DISCS: u64 = 12;
const OTHER_MIXER: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;

const FEWEST_BUCKETS: u64 = 1 << 14;
/** For each bucket. */
const ENTRIES_BEFORE_DOUBLING: u64 = 4;

let start: usize = 0;
let bucketCount: u64 = 0;
/** How many more times the table may double, and how many more entries it takes before the next. */
let doublingsLeft: u64 = 0;
let roomLeft: u64 = 0;

export function placeMain(address: usize, bytes: usize): void {
  start = address;
  bucketCount = bytes / BUCKET_BYTES;
}

/**
 * Makes an empty table use only its beginning until that fills up. A short search would otherwise
 * spend a third of its time on getting the pages from the system.
 */
export function startSmall(): void {
  for (; bucketCount >= 2 * FEWEST_BUCKETS; bucketCount >>= 1) doublingsLeft++;
  roomLeft = bucketCount * ENTRIES_BEFORE_DOUBLING;
}

function bucketOf(ownKey: u64, otherKey: u64): usize {
  const hash = ownKey * MIXER + otherKey * OTHER_MIXER;
  return start + bucketIndex(hash, bucketCount) * BUCKET_BYTES;
}

export function locate(node: Node): void {
  let ownKey = node.moverKey;
  let otherKey = node.waiterKey;
  if (!IS_RESTRICTED && u64(popcnt(node.filled)) <= MIRRORED_UP_TO_DISCS) {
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

function keyAt(word: usize): u64 {
  return load<u64>(word) >> KEY_SHIFT;
}

function boundAt(word: usize): i32 {
  return i32((load<u64>(word) >> BOUND_SHIFT) & BOUND_MASK) - UNBOUNDED;
}

function wordOf(key: u64, bound: i32): u64 {
  return (key << KEY_SHIFT) | (u64(bound + UNBOUNDED) << BOUND_SHIFT);
}

function workAt(entry: usize): u32 {
  return load<u8>(entry);
}

function holds(entry: usize, node: Node): bool {
  return ((keyAt(entry) ^ node.ownKey) | (keyAt(entry + 8) ^ node.otherKey)) === 0;
}

/** The entry of a located node, or 0. */
function find(node: Node): usize {
  const first = node.bucket;
  if (holds(first, node)) return first;
  if (holds(first + ENTRY_BYTES, node)) return first + ENTRY_BYTES;
  if (holds(first + 2 * ENTRY_BYTES, node)) return first + 2 * ENTRY_BYTES;
  return holds(first + 3 * ENTRY_BYTES, node) ? first + 3 * ENTRY_BYTES : 0;
}

function cheaperOf(a: usize, b: usize): usize {
  return select(a, b, workAt(a) <= workAt(b));
}

function cheapestIn(bucket: usize): usize {
  const half = bucket + 2 * ENTRY_BYTES;
  return cheaperOf(cheaperOf(bucket, bucket + ENTRY_BYTES), cheaperOf(half, half + ENTRY_BYTES));
}

/** Narrows the range of a located node by what the table knows. */
export function recall(node: Node): void {
  const entry = find(node);
  if (entry !== 0) node.narrow(boundAt(entry), boundAt(entry + 8));
}

export function recallWork(node: Node): u32 {
  const entry = find(node);
  return entry !== 0 ? workAt(entry) : 0;
}

/** Every entry moves to a later bucket, so going backwards overwrites none. */
function doubleTable(): void {
  let entry = start + usize(bucketCount) * BUCKET_BYTES;
  roomLeft = bucketCount * ENTRIES_BEFORE_DOUBLING;
  bucketCount *= 2;
  doublingsLeft--;
  while (entry > start) {
    entry -= ENTRY_BYTES;
    if (workAt(entry) === 0) continue;
    const bucket = bucketOf(keyAt(entry), keyAt(entry + 8));
    const words = v128.load(entry);
    v128.store(entry, i64x2.splat(0));
    v128.store(cheapestIn(bucket), words);
  }
}

/** Stores the range of a located node, if need be in place of the entry that took the least work. */
export function remember(node: Node, nodesSearched: u64): void {
  if (doublingsLeft > 0 && --roomLeft === 0) doubleTable();
  // The table may have doubled since the node was located.
  node.bucket = bucketOf(node.ownKey, node.otherKey);
  let work = u32(64 - clz(nodesSearched));
  let entry = find(node);
  if (entry !== 0) work = max(work, workAt(entry));
  else entry = cheapestIn(node.bucket);
  store<u64>(entry, wordOf(node.ownKey, node.moverLower) | work);
  store<u64>(entry + 8, wordOf(node.otherKey, node.moverUpper));
}
