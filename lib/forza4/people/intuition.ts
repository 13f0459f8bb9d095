// How a player chooses among columns in which they see no win and no loss.
import { clamp, sum } from '../../basics/numbers';
import type { Column, State } from '../rules';
import { worthOf } from './search';
import type { TrialGrid } from './trial-grid';

/** Between these sights, a player goes from liking their own twos and threes to weighing the replies. */
const JUDGEMENT_STARTS = 11;
const JUDGEMENT_COMPLETE = 21;
/** From this sight, judgement looks two moves of each side ahead, not one. */
const SECOND_MOVE_FROM = 23;
/** A column that looks this many points worse than another is played half as often, at a sight of 0. */
const FIRST_TOLERANCE = 14;
const SIGHT_THAT_HALVES_TOLERANCE = 6;
const LEAST_TOLERANCE = 0.6;
/** The single centre column of 7x6 stands out so much that openings would repeat, and could be learned by heart. */
const LEAST_OPENING_TOLERANCE = { '6x7': LEAST_TOLERANCE, '7x6': 2.5 };
/** The opening lasts this many discs, and longer for a player whose sight does more of the work. */
const OPENING_DISCS = 8;
const OPENING_GROWS_FROM = 20;

function worthWith(sight: number, grid: TrialGrid, column: Column): number {
  const judgement = clamp((sight - JUDGEMENT_STARTS) / (JUDGEMENT_COMPLETE - JUDGEMENT_STARTS), 0, 1);
  if (judgement === 0) return grid.appeal(column);
  const depth = sight < SECOND_MOVE_FROM ? 2 : 4;
  return (1 - judgement) * grid.appeal(column) + judgement * worthOf(grid, column, depth);
}

/** The chance of each of the columns, in their order. */
export function preferences(
  { board, moves }: State,
  grid: TrialGrid,
  columns: readonly Column[],
  sight: number,
): number[] {
  if (columns.length === 1) return [1];
  const isOpening = moves.length < OPENING_DISCS + Math.max(0, sight - OPENING_GROWS_FROM);
  const least = isOpening ? LEAST_OPENING_TOLERANCE[board] : LEAST_TOLERANCE;
  const tolerance = Math.max(least, FIRST_TOLERANCE / 2 ** (sight / SIGHT_THAT_HALVES_TOLERANCE));
  const worths = columns.map((column) => worthWith(sight, grid, column));
  const best = Math.max(...worths);
  const weights = worths.map((worth) => 2 ** ((worth - best) / tolerance));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
