import { range, seededRandom, sum, type Random } from '../../basics';
import { chooseMove, solver } from '../../forza4/cpu/brain';
import { meetsGoal, startOf } from '../../forza4/puzzles/goals';
import { play } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import type { Puzzle } from '../../game';

/** One try by a rating or a level, against the defence that a person meets. */
function solves(puzzle: Puzzle<Forza4>, level: string | number, random: Random): boolean {
  const { goal } = puzzle;
  for (let state = startOf(puzzle); ; state = play(state, chooseMove(state, 'perfect', random))) {
    const column = chooseMove(state, level, random);
    if (!meetsGoal(solver(), state, column, goal)) return false;
    state = play(state, column);
    if (goal.kind !== 'win' || state.turn === null) return true;
  }
}

export function shareSolved(
  puzzles: readonly Puzzle<Forza4>[],
  level: string | number,
  tries: number,
): number {
  const random = seededRandom(0);
  const results = puzzles.flatMap((puzzle) => range(tries).map(() => Number(solves(puzzle, level, random))));
  return sum(results) / results.length;
}
