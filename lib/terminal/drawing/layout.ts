/** A size that takes an equal share of whatever the fixed ones leave. */
export const REST = Infinity;

/** Where each part starts and how long it is, when `total` cells are cut into `sizes` with a gap between them. */
export function split(total: number, sizes: readonly number[], gap: number): [start: number, size: number][] {
  const fixed = sizes.filter((size) => size !== REST);
  const spare = fixed.reduce((left, size) => left - size, total - gap * (sizes.length - 1));
  const share = Math.floor(spare / (sizes.length - fixed.length));
  let next = 0;
  return sizes.map((wanted) => {
    const [start, size] = [next, wanted === REST ? share : wanted];
    next += size + gap;
    return [start, size];
  });
}
