import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { moverOf, openThreats, waiterOf } from './winning-cells';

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
  return (
    columns.slice(0, -1).find((column) => solver.achieves(state, column, score)) ??
    columns[columns.length - 1]
  );
}

interface BestLineOptions {
  readonly length?: number;
  /** How the side to move chooses, and how the other does. */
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
    const column =
      now.turn === state.turn
        ? bestColumn(solver, now, score, mover)
        : bestColumn(solver, now, -score, waiter);
    moves.push(column);
    now = play(now, column);
  }
  return moves;
}
