import { openColumns, type Column, type State } from '../rules';
import { TrialGrid } from './trial-grid';

/** Above any balance of lines. */
const WIN = 10_000;

export interface Lookahead {
  /** How many moves it looks ahead, its own first one included. */
  readonly depth: number;
  /** How far a move's worth may fall short of the best and still seem as good. */
  readonly tolerance: number;
}

/** Alpha-beta search. A win is worth more with more depth left, so sooner. */
function worth(
  grid: TrialGrid,
  order: readonly Column[],
  depth: number,
  alpha: number,
  beta: number,
): number {
  if (depth === 0) return grid.balance;
  const open = order.filter((column) => grid.isOpen(column));
  if (open.length === 0) return 0;
  if (open.some((column) => grid.wins(column))) return WIN * depth;
  let best = -Infinity;
  for (const column of open) {
    grid.drop(column);
    best = Math.max(best, -worth(grid, order, depth - 1, -beta, -Math.max(alpha, best)));
    grid.lift(column);
    if (best >= beta) break;
  }
  return best;
}

/**
 * The wins in one or, for a player who looks at replies, the blocks. Against two threats a search
 * finds all moves equally lost, but not to block would look like a fault.
 */
export function urgentColumns(state: State, seesReplies = true): Column[] {
  const grid = new TrialGrid(state);
  const wins = openColumns(state).filter((column) => grid.wins(column));
  return wins.length === 0 && seesReplies ? openColumns(state).filter((column) => grid.blocks(column)) : wins;
}

/** The columns that seem best to a player who looks so far ahead. */
export function promisingColumns(state: State, { depth, tolerance }: Lookahead): Column[] {
  const urgent = urgentColumns(state, depth > 1);
  if (urgent.length > 0) return urgent;

  const grid = new TrialGrid(state);
  const centre = (state.columns.length - 1) / 2;
  const order = openColumns(state).sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  let threshold = -Infinity;
  const worths = order.map((column) => {
    grid.drop(column);
    const value = -worth(grid, order, depth - 1, -Infinity, 1 - threshold);
    grid.lift(column);
    threshold = Math.max(threshold, value - tolerance);
    return value;
  });
  return order.filter((_, index) => worths[index] >= threshold);
}
