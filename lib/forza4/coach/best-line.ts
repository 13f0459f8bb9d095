// Lines of play that the coach shows: wins made only of threats, and perfect play by both sides.
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { moverOf, openThreats, waiterOf } from './threats';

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

/** Of equally good columns, the one with the lowest number from this function is played. */
export type Preference = (column: Column, state: State) => number;

export const CENTRE: Preference = (column, { columns }) => Math.abs(2 * column - (columns.length - 1));

/** On top of the opponent's last disc, or else in the centre. */
export const SAME_COLUMN: Preference = (column, state) =>
  column === state.moves.at(-1) ? -1 : CENTRE(column, state);

/** A column that keeps the mover's exact `score`. It blocks even when that only delays the loss. */
export function bestColumn(solver: Solver, state: State, score: number, preference = CENTRE): Column {
  const [urgent] = [...openThreats(state, moverOf(state)), ...openThreats(state, waiterOf(state))];
  if (urgent) return urgent[0];
  const columns = openColumns(state).sort((a, b) => preference(a, state) - preference(b, state));
  const last = columns[columns.length - 1];
  return columns.find((column) => column === last || solver.achieves(state, column, score)) ?? last;
}

interface BestLineOptions {
  readonly length?: number;
  /** How each side chooses among equally good columns. */
  readonly mover?: Preference;
  readonly waiter?: Preference;
}

/** The moves of perfect play by both sides: the fastest win against the longest defence. */
export function bestLine(
  solver: Solver,
  state: State,
  { length = Infinity, mover = CENTRE, waiter = CENTRE }: BestLineOptions = {},
): Column[] {
  const score = solver.score(state);
  const moves: Column[] = [];
  for (let now = state; now.turn !== null && moves.length < length;) {
    const isMover = now.turn === state.turn;
    const column = bestColumn(solver, now, isMover ? score : -score, isMover ? mover : waiter);
    moves.push(column);
    now = play(now, column);
  }
  return moves;
}
