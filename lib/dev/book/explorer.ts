import type { Position } from '../../forza4/solver/position';
import type { Kernel } from '../../forza4/solver/wasm';
import { positionsAfter } from './positions';

/**
 * Solves every position up to `moves` moves from the root, and yields each. Positions that share a
 * parent follow each other, since they share much of their search. All progress is in the kernel's
 * table, so with a saved table it retraces its steps at once.
 */
export function* explore(kernel: Kernel, root: Position, moves: number): Generator<Position> {
  yield root;
  let generation = [root];
  for (let move = 0; move < moves; move++) {
    const children = new Map<bigint, Position>();
    for (const parent of generation) {
      for (const child of positionsAfter(parent, kernel.quietMoves(parent.own, parent.filled))) {
        const key = kernel.bookKey(child.own, child.filled);
        if (children.has(key)) continue;
        children.set(key, child);
        kernel.solve(child.own, child.filled);
        yield child;
      }
    }
    generation = [...children.values()];
  }
}
