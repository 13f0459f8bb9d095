// A table of the positions that were searched last, small enough to stay in the processor's cache.
// It also answers for positions that it never saw. If two positions have the same column heights,
// and in the second the mover has only gained live discs and threats and the opponent has only
// lost some, then the mover scores at least as much in the second.

import { BOTTOM_ROW, GRID_BITS, UNBOUNDED } from './grid';
import { Node } from './node';
import { bucketIndex, BUCKET_BYTES, MIXER } from './table';

// A bucket is four of the mover's keys, newest first, then the opponent's four. The top byte of
// each is the least score that its player gets, plus UNBOUNDED.
const HALF_BUCKET: usize = BUCKET_BYTES / 2;
const BOUND_SHIFT: u64 = 56;
const KEY_MASK: u64 = (u64(1) << GRID_BITS) - 1;

let start: usize = 0;
let bucketCount: u64 = 0;

export function placeRecent(address: usize, bytes: usize): void {
  start = address;
  bucketCount = bytes / BUCKET_BYTES;
}

/** Positions with the same column heights share a bucket. */
function bucketOf(filled: u64): usize {
  return start + bucketIndex(filled * MIXER, bucketCount) * BUCKET_BYTES;
}

/** Those of `entries` for which `differences` has no cell, and 0 for the others. */
function matching(entries: v128, differences: v128): v128 {
  return v128.and(entries, i64x2.eq(v128.and(differences, i64x2.splat(KEY_MASK)), i64x2.splat(0)));
}

/** What two entries prove of a position: in the top byte of each half, the least score of one player. */
function boundsFrom(entries: usize, own: v128, other: v128, tops: v128): v128 {
  const entryOwn = v128.load(entries);
  const entryOther = v128.load(entries, HALF_BUCKET);
  const shared = v128.and(entryOwn, entryOther);
  const otherHeights = v128.xor(tops, v128.andnot(shared, i64x2.sub(shared, i64x2.splat(BOTTOM_ROW))));
  const worseForMover = v128.or(v128.andnot(entryOwn, own), v128.andnot(other, entryOther));
  const betterForMover = v128.or(v128.andnot(own, entryOwn), v128.andnot(entryOther, other));
  const forMover = matching(entryOwn, v128.or(otherHeights, worseForMover));
  const forOther = matching(entryOther, v128.or(otherHeights, betterForMover));
  return i8x16.max_u(i64x2.shuffle(forMover, forOther, 0, 2), i64x2.shuffle(forMover, forOther, 1, 3));
}

/** Narrows the range of a node by the entries that are no better, and those that are no worse. */
export function recallRecent(node: Node): void {
  const bucket = bucketOf(node.filled);
  const own = i64x2.splat(node.moverKey);
  const other = i64x2.splat(node.waiterKey);
  const tops = i64x2.splat(node.filled + BOTTOM_ROW);
  const best = i8x16.max_u(boundsFrom(bucket, own, other, tops), boundsFrom(bucket + 16, own, other, tops));
  node.narrow(
    i32(i8x16.extract_lane_u(best, 7)) - UNBOUNDED,
    UNBOUNDED - i32(i8x16.extract_lane_u(best, 15)),
  );
}

function push(keys: usize, key: u64, leastScore: i32): void {
  store<u64>(keys, load<u64>(keys, 16), 24);
  store<u64>(keys, load<u64>(keys, 8), 16);
  store<u64>(keys, load<u64>(keys), 8);
  store<u64>(keys, key | (u64(leastScore + UNBOUNDED) << BOUND_SHIFT));
}

/** Stores the range of a node in place of the oldest entry. */
export function rememberRecent(node: Node): void {
  const bucket = bucketOf(node.filled);
  push(bucket, node.moverKey, node.moverLower);
  push(bucket + HALF_BUCKET, node.waiterKey, -node.moverUpper);
}
