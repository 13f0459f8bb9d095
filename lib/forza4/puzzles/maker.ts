import type { Puzzle, PuzzleMaker, Verdict } from '../../game';
import { play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { nudgesAt, whyItFails, whyItWorks } from './explanations';
import { generate, generateThemed, puzzleFromPosition } from './generate';
import { isSound, meetsGoal, solutionFrom } from './goals';
import { startOf } from './position';
import { isTheme } from './recipes';

function judgeTry(solver: Solver, puzzle: Puzzle<Forza4>, tried: readonly Column[]): Verdict<Forza4> {
  const { kind } = puzzle.goal;
  const first = startOf(puzzle);
  let state = first;
  for (const column of tried) {
    if (state.turn === first.turn && !meetsGoal(solver, state, column, kind)) {
      return { status: 'failed', explanation: whyItFails(solver, state, column) };
    }
    state = play(state, column);
    if (kind !== 'win' || state.turn === null) {
      return { status: 'solved', explanation: whyItWorks(solver, first, kind, tried[0]) };
    }
  }
  return { status: 'open' };
}

const after = (puzzle: Puzzle<Forza4>, tried: readonly Column[]): State =>
  tried.reduce(play, startOf(puzzle));

export const createPuzzleMaker = (
  solver: () => Solver,
): Omit<Required<PuzzleMaker<Forza4>>, 'makeDailyGame'> => ({
  makePuzzle: (level, { board }, random) => generate(solver(), level, board, random),
  makeThemedPuzzle(theme, level, { board }, random) {
    if (!isTheme(theme)) throw new RangeError(`There are no puzzles on the theme ${theme}`);
    return generateThemed(solver(), theme, level, board, random);
  },
  puzzleFromMistake: (setup, moves) => puzzleFromPosition(solver(), startOf({ setup, moves })),
  isSound: (puzzle) => isSound(solver(), startOf(puzzle), puzzle.goal),
  judgeTry: (puzzle, tried) => judgeTry(solver(), puzzle, tried),
  solution: (puzzle, tried) =>
    puzzle.goal.kind !== 'win' && tried.length > 0
      ? []
      : solutionFrom(solver(), after(puzzle, tried), puzzle.goal.kind),
  nudges: (puzzle, tried) => nudgesAt(solver(), after(puzzle, tried), puzzle.goal.kind),
});
