// The opponent in a position that is played out. It uses no chance, so a printed solution can be played as it stands.
import { bestBy } from '../../basics';
import type { Seat } from '../../game';
import { bestColumn, CENTRE } from '../coach/best-line';
import { plainFault } from '../coach/explain';
import { People } from '../people/people';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';

/** The opponent sets its traps for a player of this rating. */
const PLAYER_RATING = 1100;
/** Holding out for one more move is worth as much as this chance of an error. Chosen by hand. */
const WORTH_OF_A_MOVE = 0.03;

/** The chance that a person gives up the `result`, which is 1 for a win and 0 for a draw, with the next move. */
function chanceOfError(solver: Solver, state: State, result: number): number {
  if (state.turn === null) return 0;
  const wrong = openColumns(state).filter((column) => !solver.achieves(state, column, result));
  return wrong.length > 0 ? new People(solver, state).chanceOf(wrong, PLAYER_RATING) : 0;
}

/** Of the moves that keep the mover's result and overlook no four, the one that leaves the most tempting wrong answers. */
export function trickiestColumn(solver: Solver, state: State): Column {
  const score = solver.score(state);
  const columns = openColumns(state)
    .filter((column) => !plainFault(state, column) && (score < 0 || solver.achieves(state, column, 0)))
    .sort((a, b) => CENTRE(a, state) - CENTRE(b, state));
  if (columns.length <= 1) return columns.at(0) ?? bestColumn(solver, state, score);
  return bestBy(columns, (column) => {
    const next = play(state, column);
    const left = solver.score(next);
    return chanceOfError(solver, next, Math.sign(left)) - WORTH_OF_A_MOVE * left;
  })[0];
}

/** The rest of the game, in which `player` plays best and the opponent sets traps. */
export function playOut(solver: Solver, state: State, player: Seat | null): Column[] {
  if (state.turn === null) return [];
  const column =
    state.turn === player ? bestColumn(solver, state, solver.score(state)) : trickiestColumn(solver, state);
  return [column, ...playOut(solver, play(state, column), player)];
}
