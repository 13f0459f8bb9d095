import type { Color, State } from '../rules';
import type { Four } from './fours';
import { RestrictedSolver } from './restricted-solver';
import { moverOf } from './winning-cells';

/** With fewer discs, a search without the opening book can take seconds. */
export const FEWEST_DISCS_FOR_REMOVAL = 9;

/** What becomes of a win when the winner may not use some fours. */
export type Removal = 'gone' | 'slower' | 'unchanged';

let restricted: RestrictedSolver | undefined;

/** For a position in which `winner`, who need not be the side to move, gets `score`. */
export function removalOf(state: State, winner: Color, score: number, fours: readonly Four[]): Removal {
  const solver = (restricted ??= new RestrictedSolver());
  const ignored = { [winner]: fours };
  const winnerReaches = (target: number): boolean =>
    moverOf(state) === winner
      ? solver.reaches(state, ignored, target)
      : !solver.reaches(state, ignored, 1 - target);
  if (fours.length === 0 || winnerReaches(score)) return 'unchanged';
  return score > 1 && winnerReaches(1) ? 'slower' : 'gone';
}
