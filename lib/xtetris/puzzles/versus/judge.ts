// The goal `win`: the player, in seat 0, must lead at the end against the best defence.
import type { Explanation } from '../../../game/coach';
import type { Puzzle } from '../../../game/puzzle';
import { faultOf } from '../../coach/fault';
import type { Move } from '../../move';
import { fittingMoves, piecesLeft, play, type Drop, type State } from '../../rules';
import type { XTetris } from '../../types';
import { explanation, moveHints, withCoachReason, type Judge } from '../judge';
import { stateIn } from '../position';
import { bestLine, bestMove, isPlayedOut, isWon, MOST_VERSUS_PIECES } from './search';
import { versusText as text } from './text';
import { endgameAt, hasTheme, isVersusTheme, themeOf, type VersusTheme } from './themes';

/** The puzzle's own theme if the position has it, and otherwise any that it has. */
function themeAt({ goal: { theme = '' } }: Puzzle<XTetris>, state: State): VersusTheme | undefined {
  const endgame = endgameAt(state);
  return isVersusTheme(theme) && hasTheme(endgame, theme) ? theme : themeOf(endgame);
}

function fault(before: State, drop: Drop): Explanation<XTetris> {
  const after = play(before, drop.move);
  const refutation = bestLine(after);
  const { ending, scores } = refutation.reduce(play, after);
  const result = ending === 'stock' ? text.ends(scores[0], scores[1]) : text.noRoom;
  const found = faultOf(before, [drop.move, ...refutation], bestLine(before));
  return withCoachReason(found, drop, explanation(result, [], refutation));
}

function solution(state: State): Move[] {
  if (isPlayedOut(state)) return [];
  const move = bestMove(state);
  return [move, ...solution(play(state, move))];
}

export const versusJudge: Judge = {
  isSound(puzzle) {
    const state = stateIn(puzzle);
    const isSmall = state.fields.length === 2 && piecesLeft(state.stock) <= MOST_VERSUS_PIECES;
    return isSmall && state.turn === 0 && fittingMoves(state).length > 0 && isWon(state);
  },
  judgeTry(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    if (state.last && !isWon(state))
      return { status: 'failed', explanation: fault(stateIn(puzzle, tried.slice(0, -1)), state.last) };
    if (!isPlayedOut(state)) return { status: 'open' };
    const theme = themeAt(puzzle, stateIn(puzzle));
    return {
      status: 'solved',
      explanation: explanation(theme ? text.solvedBy[theme] : text.solved, [], bestLine(state)),
    };
  },
  solution: (puzzle, tried) => solution(stateIn(puzzle, tried)),
  nudges(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    if (state.turn !== 0 || !isWon(state)) return [];
    const theme = themeAt(puzzle, state);
    return [explanation(theme ? text.hints[theme] : text.plainHint), ...moveHints(state, bestMove(state))];
  },
};
