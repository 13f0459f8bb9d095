import { openColumns, play, type Column, type State } from '../rules';
import { moverOf, openThreats, waiterOf } from './winning-cells';

/**
 * A win within `length` moves of the mover's own, each of which but the last threatens to win at once.
 * It starts in one of `columns`.
 */
export function forcingLine(state: State, length: number, columns = openColumns(state)): Column[] | null {
  const [attacker, defender] = [moverOf(state), waiterOf(state)];
  const [win] = openThreats(state, attacker);
  if (win) return [win[0]];
  if (length === 1) return null;
  for (const column of columns) {
    const next = play(state, column);
    const [threat] = openThreats(next, attacker);
    if (!threat || openThreats(next, defender).length > 0) continue;
    const rest = forcingLine(play(next, threat[0]), length - 1);
    if (rest) return [column, threat[0], ...rest];
  }
  return null;
}
