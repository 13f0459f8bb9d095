// The puzzle maker that the shared code calls.
import type { Puzzle, PuzzleMaker, Verdict } from '../../game';
import { BOARDS, parseMove, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { generate, generateThemed } from './generate';
import { isAttack, isSound, lastsToTheEnd, meetsGoal, solutionFrom, startOf, type Task } from './goals';
import { puzzleFromMistake } from './mistakes';
import { THEME_RECIPES } from './recipes';
import { nudgesAt, whyItFails, whyItWorks } from './words';

/** Only the player's moves are judged, so a draw is held once the opponent has nothing left but the last cell. */
function isFinished({ board, moves, turn }: State, task: Task): boolean {
  const cellsLeft = BOARDS[board].width * BOARDS[board].height - moves.length;
  return !lastsToTheEnd(task) || turn === null || (!isAttack(task) && cellsLeft === 1);
}

function judgeTry(solver: Solver, puzzle: Puzzle<Forza4>, tried: readonly Column[]): Verdict<Forza4> {
  const { goal } = puzzle;
  const first = startOf(puzzle);
  let state = first;
  for (const column of tried) {
    if (state.turn === first.turn && !meetsGoal(solver, state, column, goal)) {
      return { status: 'failed', explanation: whyItFails(solver, state, column, goal) };
    }
    state = play(state, column);
    if (isFinished(state, goal))
      return { status: 'solved', explanation: whyItWorks(solver, first, tried[0], goal) };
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
    if (!Object.hasOwn(THEME_RECIPES, theme))
      throw new RangeError(`There are no puzzles on the theme ${theme}`);
    return generateThemed(solver(), theme, level, board, random);
  },
  puzzleFromMistake: (setup, moves, mistake) =>
    puzzleFromMistake(solver(), startOf({ setup, moves }), mistake === null ? undefined : parseMove(mistake)),
  isSound: (puzzle) => isSound(solver(), startOf(puzzle), puzzle.goal),
  judgeTry: (puzzle, tried) => judgeTry(solver(), puzzle, tried),
  solution: (puzzle, tried) =>
    !lastsToTheEnd(puzzle.goal) && tried.length > 0
      ? []
      : solutionFrom(solver(), after(puzzle, tried), puzzle.goal, startOf(puzzle).turn),
  nudges: (puzzle, tried) => nudgesAt(solver(), after(puzzle, tried), puzzle.goal),
});
