import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { moverOf, openThreats, waiterOf } from './winning-cells';

/** Of equally good columns, a player with this taste takes the lowest in rank. */
export type Taste = (column: Column, width: number) => number;

export const CENTRE: Taste = (column, width) => Math.abs(2 * column - (width - 1));

/** A column that keeps the mover's exact `score`. It blocks even when that only delays the loss. */
export function bestColumn(solver: Solver, state: State, score: number, taste = CENTRE): Column {
  const [urgent] = [...openThreats(state, moverOf(state)), ...openThreats(state, waiterOf(state))];
  if (urgent) return urgent[0];
  const { length: width } = state.columns;
  const columns = openColumns(state).sort((a, b) => taste(a, width) - taste(b, width));
  return (
    columns.slice(0, -1).find((column) => solver.achieves(state, column, score)) ??
    columns[columns.length - 1]
  );
}

interface LineOptions {
  readonly length?: number;
  /** How the side that is not to move chooses. */
  readonly defence?: Taste;
}

/** Perfect play by both sides: the fastest win against the longest defence. */
export function bestLine(
  solver: Solver,
  state: State,
  { length = Infinity, defence = CENTRE }: LineOptions = {},
): Column[] {
  const score = solver.score(state);
  const line: Column[] = [];
  for (let now = state; now.turn !== null && line.length < length;) {
    const column =
      now.turn === state.turn ? bestColumn(solver, now, score) : bestColumn(solver, now, -score, defence);
    line.push(column);
    now = play(now, column);
  }
  return line;
}
