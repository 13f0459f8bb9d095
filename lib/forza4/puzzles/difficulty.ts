import { range } from '../../basics';
import { PUZZLE_LEVELS } from '../../game';
import { People } from '../people/people';
import { play, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { rightColumns, solutionFrom } from './goals';

/** The strongest rating for which a level is meant: 850 for level 1, 1150 for level 2, and so on. */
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
