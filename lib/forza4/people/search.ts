import { range } from '../../basics';
import type { Column } from '../rules';
import type { TrialGrid } from './trial-grid';

/** The worth of a win, which is above any balance of lines. */
export const WIN = 10_000;
/** Above any worth. Unlike Infinity, it lets V8 keep the search in small integers. */
export const BEYOND = 100 * WIN;

export const centreFirst = (width: number): Column[] =>
  range(width).sort((a, b) => Math.abs(2 * a - width + 1) - Math.abs(2 * b - width + 1));

/** Alpha-beta search. A win counts more the more depth is left, so the sooner one is preferred. */
function worth(grid: TrialGrid, order: Column[], depth: number, alpha: number, beta: number): number {
  if (depth === 0) return grid.balance;
  for (const column of order) if (grid.ownFour(column)) return WIN * depth;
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

/** The worth of a column that does not win at once, searched `depth` discs deep. Below `least`, only an upper bound. */
export function worthOf(grid: TrialGrid, column: Column, depth: number, least = -BEYOND): number {
  grid.drop(column);
  const result = -worth(grid, centreFirst(grid.width), depth - 1, -BEYOND, 1 - least);
  grid.lift(column);
  return result;
}
