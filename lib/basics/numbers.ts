/** A loop, since drawing calls this often and `Array.from` takes ten times as long. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next + 1 <= length; next++) numbers.push(next);
  return numbers;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Scales weights to add up to 1. */
export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Linear interpolation: the value at a fractional index, such as 15 for [10, 20] at 0.5. The index is clamped to the list. */
export function interpolate(values: readonly number[], index: number): number {
  const within = clamp(index, 0, values.length - 1);
  const [below, above] = [values[Math.floor(within)], values[Math.ceil(within)]];
  return below + (above - below) * (within % 1);
}

/** `value` brought into 0..length-1, going round at both ends. */
export const wrapAround = (value: number, length: number): number => ((value % length) + length) % length;

/** The items that share a key, in the order in which each key first occurs. Node 20 has no `Map.groupBy`. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string | number): T[][] {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The items with the highest value, in their order. A lone item is not valued, since that may take a search. */
export function bestBy<T>(items: readonly T[], valueOf: (item: T) => number): readonly T[] {
  if (items.length === 1) return items;
  const values = items.map(valueOf);
  const best = Math.max(...values);
  return items.filter((_, index) => values[index] === best);
}
