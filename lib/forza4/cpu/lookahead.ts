import { openColumns, type Column, type State } from '../rules';
import { Sketch } from './sketch';

/** Above any balance of lines. */
const WIN = 10_000;

export interface Style {
  /** How many moves it looks ahead, its own first one included. */
  readonly depth: number;
  /** How far a move's worth may fall short of the best and still seem as good. */
  readonly tolerance: number;
}

/** Alpha-beta search. A win is worth more with more depth left, so sooner. */
function worth(sketch: Sketch, order: readonly Column[], depth: number, alpha: number, beta: number): number {
  if (depth === 0) return sketch.balance;
  const open = order.filter((column) => sketch.isOpen(column));
  if (open.length === 0) return 0;
  if (open.some((column) => sketch.wins(column))) return WIN * depth;
  let best = -Infinity;
  for (const column of open) {
    sketch.drop(column);
    best = Math.max(best, -worth(sketch, order, depth - 1, -beta, -Math.max(alpha, best)));
    sketch.lift(column);
    if (best >= beta) break;
  }
  return best;
}

/**
 * The wins in one or, for a player who looks at replies, the blocks. Against two threats a search
 * finds all moves equally lost, but not to block would look like a fault.
 */
export function urgentColumns(state: State, seesReplies = true): Column[] {
  const sketch = new Sketch(state);
  const wins = openColumns(state).filter((column) => sketch.wins(column));
  return wins.length === 0 && seesReplies
    ? openColumns(state).filter((column) => sketch.blocks(column))
    : wins;
}

/** The columns that seem best to a player of this style. */
export function promisingColumns(state: State, { depth, tolerance }: Style): Column[] {
  const urgent = urgentColumns(state, depth > 1);
  if (urgent.length > 0) return urgent;

  const sketch = new Sketch(state);
  const centre = (state.columns.length - 1) / 2;
  const order = openColumns(state).sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  let threshold = -Infinity;
  const worths = order.map((column) => {
    sketch.drop(column);
    const value = -worth(sketch, order, depth - 1, -Infinity, 1 - threshold);
    sketch.lift(column);
    threshold = Math.max(threshold, value - tolerance);
    return value;
  });
  return order.filter((_, index) => worths[index] >= threshold);
}
