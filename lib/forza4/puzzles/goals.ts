// A puzzle's goal: which moves meet it, and what its theme and its level are.
import { range } from '../../basics';
import { PUZZLE_LEVELS, type Goal, type Puzzle } from '../../game';
import { bestLine } from '../coach/best-line';
import { plainFault } from '../coach/explain';
import { winScore } from '../coach/judge';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { winOf, type Win } from '../coach/win';
import { People } from '../people/people';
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

/** The strongest rating for which each level but the last is meant. Chosen by hand. */
const TOP_RATINGS = [850, 1150, 1450, 1650];

/** The lowest level whose top rating finds a right move at every turn of the solution, in half of its tries. */
export function levelOf(solver: Solver, state: State, kind: string): number {
  const solution = solutionFrom(solver, state, kind);
  const turns = range(Math.ceil(solution.length / 2)).map((turn) => {
    const now = solution.slice(0, 2 * turn).reduce(play, state);
    return { people: new People(solver, now), right: rightColumns(solver, now, kind) };
  });
  const chanceAt = (rating: number): number =>
    turns.reduce((chance, { people, right }) => chance * people.chanceOf(right, rating), 1);
  let level = 1;
  while (level < PUZZLE_LEVELS && chanceAt(TOP_RATINGS[level - 1]) < 0.5) level++;
  return level;
}
