// Gives a puzzle its theme and its level.
import { range } from '../../basics';
import { PUZZLE_LEVELS } from '../../game';
import { plainFault } from '../coach/explain';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { winOf, type Win } from '../coach/win';
import { People } from '../people/people';
import { openColumns, play, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { rightColumns, solutionFrom } from './goals';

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

/** The strongest rating for which a level is meant: 850 for level 1, 1150 for level 2, and so on. Chosen by hand. */
const topRating = (level: number): number => 550 + 300 * level;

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
  while (level < PUZZLE_LEVELS && chanceAt(topRating(level)) < 0.5) level++;
  return level;
}
