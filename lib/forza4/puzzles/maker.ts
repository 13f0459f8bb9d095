import type { Puzzle, PuzzleMaker, Verdict } from '../../game/puzzle';
import { bestLine } from '../coach/best-line';
import { winScore } from '../coach/judge';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { FEWEST_CHOICES, generate } from './generate';
import { nudgesAt, whyItFails, whyItWorks } from './lessons';
import { startOf } from './position';

/** The score that each of the player's moves must reach. */
function neededScore(solver: Solver, puzzle: Puzzle<Forza4>): number {
  const { kind } = puzzle.goal;
  return kind === 'win' || (kind === 'keep' && solver.score(startOf(puzzle)) > 0) ? 1 : 0;
}

function isSound(solver: Solver, puzzle: Puzzle<Forza4>): boolean {
  const state = startOf(puzzle);
  if (state.turn === null) return false;
  const { kind, target = 0 } = puzzle.goal;
  const needed = neededScore(solver, puzzle);
  const open = openColumns(state);
  const keys = open.filter((column) => solver.achieves(state, column, needed));
  if (kind === 'keep') return keys.length > 0 && keys.length < open.length;
  if (keys.length !== 1 || open.length < FEWEST_CHOICES) return false;
  return kind === 'hold' || (target >= 2 && solver.score(state) === winScore(target, state.moves.length));
}

function judgeTry(solver: Solver, puzzle: Puzzle<Forza4>, tried: readonly Column[]): Verdict<Forza4> {
  const first = startOf(puzzle);
  const needed = neededScore(solver, puzzle);
  let state = first;
  for (const column of tried) {
    if (state.turn === first.turn && !solver.achieves(state, column, needed)) {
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
  isSound: (puzzle) => isSound(solver(), puzzle),
  judgeTry: (puzzle, tried) => judgeTry(solver(), puzzle, tried),
  solution: (puzzle, tried) =>
    bestLine(solver(), after(puzzle, tried), puzzle.goal.kind === 'win' ? {} : { length: 1 - tried.length }),
  nudges: (puzzle, tried) => nudgesAt(solver(), after(puzzle, tried)),
});
