// How a player chooses among columns in which they see no win and no loss.
import { clamp, sum } from '../../basics/numbers';
import type { Column } from '../rules';
import type { TrialGrid } from './trial-grid';

/** Between these sights, a player moves from a beginner's liking to weighing the opponent's reply. */
const JUDGEMENT_STARTS = 6;
const JUDGEMENT_COMPLETE = 18;
/** A column that looks this much worse than another is played half as often. */
const BEGINNER_HALVING = 5;
const EXPERT_HALVING = 1.5;

/** The balance of lines after a column and the reply that hurts it most. A threat is always blocked. */
function balanceAfterReply(grid: TrialGrid, column: Column): number {
  grid.drop(column);
  let worst = Infinity;
  for (let reply = 0; reply < grid.width; reply++) {
    if (!grid.isOpen(reply)) continue;
    grid.drop(reply);
    worst = Math.min(worst, grid.balance);
    grid.lift(reply);
  }
  grid.lift(column);
  return worst;
}

/** The chance of each of the columns, in their order. */
export function preferences(grid: TrialGrid, columns: readonly Column[], sight: number): number[] {
  if (columns.length === 1) return [1];
  const judgement = clamp((sight - JUDGEMENT_STARTS) / (JUDGEMENT_COMPLETE - JUDGEMENT_STARTS), 0, 1);
  const blend = (beginner: number, expert: number): number => beginner + judgement * (expert - beginner);
  const looks = columns.map((column) => blend(grid.appeal(column), balanceAfterReply(grid, column)));
  const best = Math.max(...looks);
  const weights = looks.map((look) => 2 ** ((look - best) / blend(BEGINNER_HALVING, EXPERT_HALVING)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
