// A mistake from the player's own game, solo or versus, tried again: any move that the coach passes is right.
import type { Puzzle, PuzzleMaker } from '../../game/puzzle';
import { seededRandom } from '../../basics/random';
import { coach } from '../coach/coach';
import { parseMove, type Move } from '../move';
import { play, start, type State } from '../rules';
import type { XTetris } from '../types';
import { moveHints } from './lessons';

const startOf = ({ setup, moves }: Puzzle<XTetris>): State => moves.map(parseMove).reduce(play, start(setup));

const bestMove = (state: State): Move[] => coach.bestPlay(state, seededRandom(0)).slice(0, 1);

export type Judge = Omit<PuzzleMaker<XTetris>, 'makePuzzle'>;

export const keepJudge: Judge = {
  isSound: (puzzle) => startOf(puzzle).turn !== null,
  judgeTry(puzzle, tried) {
    if (tried.length === 0) return { status: 'open' };
    const { grade, explanation } = coach.review(startOf(puzzle), tried[0], seededRandom(0));
    return { status: grade === null ? 'solved' : 'failed', explanation };
  },
  solution: (puzzle, tried) => (tried.length === 0 ? bestMove(startOf(puzzle)) : []),
  nudges(puzzle, tried) {
    const state = startOf(puzzle);
    return keepJudge.solution(puzzle, tried).flatMap((move) => moveHints(state, move));
  },
};
