// What the two tables share.

/** One cache line. */
export const BUCKET_BYTES: usize = 64;
/** Multiplying by it spreads every bit of a key over the high bits. */
export const MIXER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function bucketIndex(hash: u64, bucketCount: u64): usize {
  return usize(((hash >> 32) * bucketCount) >> 32);
}
