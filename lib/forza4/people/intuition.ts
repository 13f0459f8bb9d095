// How a player chooses among columns in which they see no win and no loss. The numbers were chosen by hand.
import { clamp, normalised } from '../../basics';
import type { Column } from '../rules';
import { worthOf, type TrialGrid } from './trial-grid';

/** Between these sights, a player goes from liking their own twos and threes to weighing the replies. */
const JUDGEMENT_STARTS = 13;
const JUDGEMENT_COMPLETE = 23;
/** From this sight, judgement looks two moves of each side ahead, not one. */
const SECOND_MOVE_FROM = 25;
/** A column that looks this many points worse than another is played half as often, at a sight of 0. */
const FIRST_TOLERANCE = 18;
const SIGHT_THAT_HALVES_TOLERANCE = 6;
const LEAST_TOLERANCE = 2;
/** The best-looking column is at most this many times as likely as the next, so no game can be learned by heart. */
const HIGHEST_ODDS = 1.3;
/** A column that forces a block is this many times as likely. People like those, and they defeat a memorised line. */
const THREAT_ODDS = 4;

function worthWith(sight: number, grid: TrialGrid, column: Column): number {
  const judgement = clamp((sight - JUDGEMENT_STARTS) / (JUDGEMENT_COMPLETE - JUDGEMENT_STARTS), 0, 1);
  if (judgement === 0) return grid.appeal(column);
  const depth = sight < SECOND_MOVE_FROM ? 2 : 4;
  return (1 - judgement) * grid.appeal(column) + judgement * worthOf(grid, column, depth);
}

/** The chance of each of the columns, in their order. */
export function preferences(grid: TrialGrid, columns: readonly Column[], sight: number): number[] {
  if (columns.length === 1) return [1];
  const tolerance = Math.max(LEAST_TOLERANCE, FIRST_TOLERANCE / 2 ** (sight / SIGHT_THAT_HALVES_TOLERANCE));
  const worths = columns.map((column) => worthWith(sight, grid, column));
  const [, second] = worths.toSorted((a, b) => b - a);
  const weights = columns.map(
    (column, index) =>
      Math.min(HIGHEST_ODDS, 2 ** ((worths[index] - second) / tolerance)) *
      (grid.threatens(column) ? THREAT_ODDS : 1),
  );
  return normalised(weights);
}
