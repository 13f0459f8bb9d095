/** Returns the next number in [0, 1). */
export type Random = () => number;

const UINT32_RANGE = 2 ** 32;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Integer arithmetic only, so the same seed and stream give the same numbers on any machine. */
export function seededRandom(seed: number, stream = 0): Random {
  const key = scramble(scramble(scramble(seed) + Math.floor(seed / UINT32_RANGE)) + stream);
  let drawn = 0;
  return () => scramble(key ^ scramble(++drawn)) / UINT32_RANGE;
}

export const pick = <T>(random: Random, items: readonly T[]): T => items[Math.floor(random() * items.length)];

/** An index, drawn by chances that add up to 1. */
export function drawIndex(random: Random, chances: readonly number[]): number {
  let left = random();
  const index = chances.findIndex((chance) => (left -= chance) < 0);
  // Rounding can leave the sum a little under 1.
  return index >= 0 ? index : chances.findLastIndex((chance) => chance > 0);
}
