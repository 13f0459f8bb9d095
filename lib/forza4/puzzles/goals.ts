import type { Goal, Puzzle } from '../../game';
import { bestLine } from '../coach/best-line';
import { winScore } from '../coach/judge';
import { formatMove, openColumns, parseMove, play, start, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';

export const startOf = ({ setup, moves }: Omit<Puzzle<Forza4>, 'goal'>): State =>
  moves.map(parseMove).reduce(play, start(setup));

/** The first seat is always the one to move, so an ID need not say who has green. */
export const puzzleAt = ({ board, moves }: State, goal: Goal): Puzzle<Forza4> => ({
  setup: { board, first: moves.length % 2 === 0 ? 0 : 1 },
  moves: moves.map(formatMove),
  goal,
});

export const FEWEST_CHOICES = 3;

/** The score that each of the player's moves must reach, after `played` moves. */
function neededScore(kind: string, played: number): number {
  if (kind === 'four') return winScore(1, played);
  if (kind === 'safe') return 1 - winScore(1, played + 1);
  return kind === 'win' || kind === 'keep-win' ? 1 : 0;
}

export const meetsGoal = (solver: Solver, state: State, column: Column, kind: string): boolean =>
  solver.achieves(state, column, neededScore(kind, state.moves.length));

export const rightColumns = (solver: Solver, state: State, kind: string): Column[] =>
  openColumns(state).filter((column) => meetsGoal(solver, state, column, kind));

/** A `win` is played to the end. Every other goal is one move. */
export const solutionFrom = (solver: Solver, state: State, kind: string): Column[] =>
  bestLine(solver, state, kind === 'win' ? {} : { length: 1 });

/** Whether a goal can be met in a position, and some move fails to meet it. */
export function isSound(solver: Solver, state: State, { kind, target = 0 }: Omit<Goal, 'level'>): boolean {
  if (state.turn === null) return false;
  const [right, open] = [rightColumns(solver, state, kind).length, openColumns(state).length];
  if (right === 0 || right === open) return false;
  if (kind === 'keep-draw') return solver.score(state) === 0;
  if (kind !== 'win' && kind !== 'hold') return true;
  if (right > 1 || open < FEWEST_CHOICES) return false;
  return kind === 'hold' || (target >= 2 && solver.score(state) === winScore(target, state.moves.length));
}
