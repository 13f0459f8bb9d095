import { openColumns, play, type Column, type State } from '../rules';
import { moverOf, openThreats, waiterOf } from './winning-cells';

/** A win within `moves` of the mover's own, each of which but the last threatens to win at once. */
export function forcingLine(state: State, moves: number): Column[] | null {
  const [attacker, defender] = [moverOf(state), waiterOf(state)];
  const [win] = openThreats(state, attacker);
  if (win) return [win[0]];
  if (moves === 1) return null;
  for (const column of openColumns(state)) {
    const next = play(state, column);
    const [threat] = openThreats(next, attacker);
    if (!threat || openThreats(next, defender).length > 0) continue;
    const rest = forcingLine(play(next, threat[0]), moves - 1);
    if (rest) return [column, threat[0], ...rest];
  }
  return null;
}
