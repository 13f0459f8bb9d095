import { HEIGHT } from '../field';
import { heightsOf, PLACEMENTS_BY_KIND, restingRow, roughness } from './rows';
import { advance, countOf, type Task } from './task';

/** How much each of the one-move players minds a high drop, beside a rough field. */
const FEARS_OF_HEIGHT = [0.1, 0.5, 1, 2];

function solvesGreedily(task: Task, fearOfHeight: number): boolean {
  if (task.pieces === 0) return task.need === 0;
  const heights = heightsOf(task.rows);
  let best: Task | null = null;
  let least = Infinity;
  for (const placement of PLACEMENTS_BY_KIND.filter((_, kind) => countOf(task.stock, kind) > 0).flat()) {
    const bottom = restingRow(heights, placement);
    if (bottom + placement.rows.length > HEIGHT) continue;
    const next = advance(task, placement, bottom);
    const cost = roughness(next.rows) + fearOfHeight * (bottom + placement.rows.length / 2);
    if (cost >= least) continue;
    least = cost;
    best = next;
  }
  return best !== null && solvesGreedily(best, fearOfHeight);
}

/** Whether a player gets there by always taking the lowest and tidiest drop. */
export const yieldsToOneMovePlayer = (task: Task): boolean =>
  FEARS_OF_HEIGHT.some((fear) => solvesGreedily(task, fear));
