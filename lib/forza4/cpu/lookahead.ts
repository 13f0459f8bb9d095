import { openColumns, type Column, type State } from '../rules';
import { TrialGrid } from './trial-grid';

/** Above any balance of lines. */
const WIN = 10_000;
/** Above any worth. Unlike Infinity, it keeps the search in small integers. */
const BEYOND = 100 * WIN;
const OPENING_DISCS = 8;

export interface Lookahead {
  /** How many moves it looks ahead, its own first one included. */
  readonly depth: number;
  /** How far a move's worth may fall short of the best and still seem as good. */
  readonly tolerance: number;
  /** The fewest columns that it chooses among in the opening, so that a learned game seldom wins twice. */
  readonly openingChoices?: number;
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
  for (const column of order) if (grid.isOpen(column) && grid.wins(column)) return WIN * depth;
  let best = -BEYOND;
  for (const column of order) {
    if (!grid.isOpen(column)) continue;
    grid.drop(column);
    best = Math.max(best, -worth(grid, order, depth - 1, -beta, -Math.max(alpha, best)));
    grid.lift(column);
    if (best >= beta) break;
  }
  return best === -BEYOND ? 0 : best;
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

/** The least worth that is good enough, given some. A win is never given up, nor a loss taken, for variety. */
function thresholdOf(worths: readonly number[], tolerance: number, choices: number): number {
  const ranked = worths.toSorted((a, b) => b - a);
  const best = ranked[0] ?? -BEYOND;
  return Math.max(Math.min(best - tolerance, ranked[choices - 1] ?? -BEYOND), best - WIN / 2);
}

/** The columns that seem best to a player who looks so far ahead. */
export function promisingColumns(
  state: State,
  { depth, tolerance, openingChoices = 1 }: Lookahead,
): Column[] {
  const urgent = urgentColumns(state, depth > 1);
  if (urgent.length > 0) return urgent;

  const grid = new TrialGrid(state);
  const centre = (state.columns.length - 1) / 2;
  const order = openColumns(state).sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
  const worths: number[] = [];
  const threshold = (): number =>
    thresholdOf(worths, tolerance, state.moves.length < OPENING_DISCS ? openingChoices : 1);
  for (const column of order) {
    grid.drop(column);
    worths.push(-worth(grid, order, depth - 1, -BEYOND, 1 - threshold()));
    grid.lift(column);
  }
  return order.filter((_, index) => worths[index] >= threshold());
}
