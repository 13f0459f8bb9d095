// Moves on the kernel's form of a position: the rules' own form is too slow for millions of them.
import type { Position } from '../../forza4/solver/wasm';

export const EMPTY_GRID: Position = { own: 0n, filled: 0n };

/** The position that each of `moves`, a set of playable cells, leads to. */
export function positionsAfter({ own, filled }: Position, moves: bigint): Position[] {
  const children: Position[] = [];
  for (; moves !== 0n; moves &= moves - 1n)
    children.push({ own: own ^ filled, filled: filled | (moves & -moves) });
  return children;
}

export function discsIn({ filled }: Position): number {
  let discs = 0;
  for (; filled !== 0n; filled &= filled - 1n) discs++;
  return discs;
}
