// A mistake from the player's own game, solo or versus, tried again: any move that the coach passes is right.
import { seededRandom } from '../../basics/random';
import { type Puzzle } from '../../game/puzzle';
import { coach } from '../coach/coach';
import type { Move } from '../move';
import { fittingMoves, type Setup, type State } from '../rules';
import type { XTetris } from '../types';
import { moveHints, type Judge } from './judge';
import { moverFirst, puzzleOf, stateIn } from './position';
import { rowsOf } from './rows';

const review = (state: State, move: Move): ReturnType<typeof coach.review> =>
  coach.review(state, move, seededRandom(0));

const bestMove = (state: State): Move[] => coach.bestPlay(state, seededRandom(0)).slice(0, 1);

export function puzzleFromMistake(setup: Setup, moves: readonly string[]): Puzzle<XTetris> | null {
  const state = stateIn({ setup, moves });
  if (fittingMoves(state).length === 0) return null;
  const fields = moverFirst(state, state.fields).map(rowsOf);
  return puzzleOf(fields, state.stock, { kind: 'keep', level: 1 }, moverFirst(state, state.scores));
}

export const mistakeJudge: Judge = {
  isSound: (puzzle) => fittingMoves(stateIn(puzzle)).length > 0,
  judgeTry(puzzle, tried) {
    if (tried.length === 0) return { status: 'open' };
    const { grade, explanation } = review(stateIn(puzzle), tried[0]);
    return { status: grade === null ? 'solved' : 'failed', explanation };
  },
  solution: (puzzle, tried) => (tried.length === 0 ? bestMove(stateIn(puzzle)) : []),
  nudges: (puzzle, tried) =>
    mistakeJudge.solution(puzzle, tried).flatMap((move) => moveHints(stateIn(puzzle), move)),
};
