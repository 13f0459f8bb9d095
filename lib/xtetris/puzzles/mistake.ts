// Puzzles that retry a mistake from the player's own game. Any move that the coach does not grade solves one.
import { seededRandom } from '../../basics';
import type { Puzzle } from '../../game';
import { coach } from '../coach/coach';
import { predictBest } from '../cpu/values';
import { strongImpressions } from '../people/model';
import { fittingMoves, type Setup, type State } from '../rules';
import type { XTetris } from '../types';
import { levelOf, measureMove } from './difficulty';
import { cellsAfter, moveHints, type Judge } from './judge';
import { moverFirst, puzzleOf, rowsOf, stateIn } from './position';

/**
 * In points. Reviewing every move would take seconds, so for the level any move this close to the best counts as right.
 */
const NEARLY_AS_GOOD = 1;

function estimateLevel(state: State): number {
  const best = predictBest(state).move;
  const seen = strongImpressions(state);
  const bar = (seen.find(({ move }) => move === best)?.value ?? -Infinity) - NEARLY_AS_GOOD;
  const choices = seen.map(({ move, value }) => ({ move, isRight: value >= bar, lasts: Infinity }));
  return levelOf(measureMove(state, choices).tries);
}

export function puzzleFromMistake(setup: Setup, moves: readonly string[]): Puzzle<XTetris> | null {
  const state = stateIn({ setup, moves });
  if (fittingMoves(state).length === 0) return null;
  const fields = moverFirst(state, state.fields).map(rowsOf);
  const goal = { kind: 'keep', level: estimateLevel(state) };
  return puzzleOf(fields, state.stock, goal, moverFirst(state, state.scores));
}

export const mistakeJudge: Judge = {
  isSound: (puzzle) => fittingMoves(stateIn(puzzle)).length > 0,
  judgeTry(puzzle, tried) {
    const { last } = stateIn(puzzle, tried.slice(0, 1));
    if (tried.length === 0 || !last) return { status: 'open' };
    const { grade, explanation } = coach.review(stateIn(puzzle), last.move, seededRandom(0));
    return {
      status: grade === null ? 'solved' : 'failed',
      explanation: { ...explanation, cells: cellsAfter(last, explanation.cells) },
    };
  },
  solution: (puzzle, tried) => (tried.length === 0 ? [predictBest(stateIn(puzzle)).move] : []),
  nudges: (puzzle, tried) => moveHints(stateIn(puzzle), mistakeJudge.solution(puzzle, tried)),
};
