import type { Explanation } from '../../game';
import type { Cell, Column, State } from '../rules';
import type { Forza4 } from '../types';
import { coachText as text } from './text';
import { moverOf, nextThreats, openThreats, waiterOf } from './winning-cells';

/** The most urgent thing that the side to move can see without looking ahead. */
export function threats(state: State): Explanation<Forza4> | null {
  if (state.turn === null) return null;
  const [mover, waiter] = [moverOf(state), waiterOf(state)];
  const columnsOf = (cells: Cell[]): Column[] => cells.map(([column]) => column);
  const warnings = [
    [openThreats(state, mover), mover, text.canWin],
    [openThreats(state, waiter), waiter, text.mustBlock],
    [nextThreats(state, waiter), waiter, text.keepOut],
  ] as const;
  for (const [cells, color, describe] of warnings) {
    if (cells.length > 0) return { sentence: describe(color, columnsOf(cells)), cells, continuation: [] };
  }
  return null;
}
