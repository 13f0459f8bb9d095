import { range, seededRandom, sum, type Random } from '../../basics';
import { chooseMove, solver } from '../../forza4/cpu/brain';
import { lastsToTheEnd, meetsGoal, startOf } from '../../forza4/puzzles/goals';
import { play, type Column, type State } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import type { Puzzle } from '../../game';

export type Defence = (state: State, random: Random) => Column;

const PERFECT: Defence = (state, random) => chooseMove(state, 'perfect', random);

/** One try by a rating or a level. */
function solves(puzzle: Puzzle<Forza4>, level: string | number, defence: Defence, random: Random): boolean {
  const { goal } = puzzle;
  for (let state = startOf(puzzle); state.turn !== null; state = play(state, defence(state, random))) {
    const column = chooseMove(state, level, random);
    if (!meetsGoal(solver(), state, column, goal)) return false;
    state = play(state, column);
    if (!lastsToTheEnd(goal) || state.turn === null) break;
  }
  return true;
}

export function shareSolved(
  puzzles: readonly Puzzle<Forza4>[],
  level: string | number,
  tries: number,
  defence = PERFECT,
): number {
  const random = seededRandom(0);
  const results = puzzles.flatMap((puzzle) =>
    range(tries).map(() => Number(solves(puzzle, level, defence, random))),
  );
  return sum(results) / results.length;
}
