import { plainFault } from '../coach/fault';
import { winOf, type Win } from '../coach/win';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/winning-cells';
import { openColumns, play, type State } from '../rules';
import type { Solver } from '../solver/solver';

/** The mover's own win, or else the opponent's fastest after a move whose fault is not plain. Null if a four is threatened. */
export function winAtStake(solver: Solver, state: State): Win | null {
  if ([moverOf(state), waiterOf(state)].some((color) => openThreats(state, color).length > 0)) return null;
  if (solver.score(state) > 0) return winOf(solver, state);
  const [fastest] = openColumns(state)
    .filter((column) => !plainFault(state, column))
    .map((column) => play(state, column))
    .filter((next) => solver.score(next) > 0)
    .sort((a, b) => solver.score(b) - solver.score(a));
  return fastest ? winOf(solver, fastest) : null;
}

/** What a position teaches with this kind of goal, if the coach has a name for it. */
export function themeOf(solver: Solver, state: State, kind: string): string | undefined {
  if (openThreats(state, moverOf(state)).length > 0) return 'missed-win';
  if (openThreats(state, waiterOf(state)).length > 0) return 'missed-block';
  const win = kind === 'safe' ? null : winAtStake(solver, state);
  if (win) return win.idea === 'deep' ? undefined : win.idea;
  return nextThreats(state, waiterOf(state)).length > 0 ? 'under-threat' : undefined;
}
