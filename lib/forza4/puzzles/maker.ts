import type { Puzzle, PuzzleMaker, Verdict } from '../../game/puzzle';
import { bestLine } from '../coach/best-line';
import { play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { generate } from './generate';
import { isSound, meetsGoal } from './goals';
import { nudgesAt, whyItFails, whyItWorks } from './lessons';
import { startOf } from './position';

function judgeTry(solver: Solver, puzzle: Puzzle<Forza4>, tried: readonly Column[]): Verdict<Forza4> {
  const first = startOf(puzzle);
  let state = first;
  for (const column of tried) {
    if (state.turn === first.turn && !meetsGoal(solver, state, column, puzzle.goal.kind)) {
      return { status: 'failed', explanation: whyItFails(solver, state, column) };
    }
    state = play(state, column);
    if (puzzle.goal.kind !== 'win' || state.turn === null) {
      return { status: 'solved', explanation: whyItWorks(solver, first) };
    }
  }
  return { status: 'open' };
}

const after = (puzzle: Puzzle<Forza4>, tried: readonly Column[]): State =>
  tried.reduce(play, startOf(puzzle));

export const createPuzzleMaker = (solver: () => Solver): PuzzleMaker<Forza4> => ({
  makePuzzle: (level, { board }, random) => generate(solver(), level, board, random),
  isSound: (puzzle) => isSound(solver(), startOf(puzzle), puzzle.goal),
  judgeTry: (puzzle, tried) => judgeTry(solver(), puzzle, tried),
  solution: (puzzle, tried) =>
    bestLine(solver(), after(puzzle, tried), puzzle.goal.kind === 'win' ? {} : { length: 1 - tried.length }),
  nudges: (puzzle, tried) => nudgesAt(solver(), after(puzzle, tried)),
});
