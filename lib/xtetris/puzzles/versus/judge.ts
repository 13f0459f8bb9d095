// The goal `win`: the player, in seat 0, must lead at the end against the best defence.
import { join } from '../../../basics/text';
import type { Explanation } from '../../../game/coach';
import type { Puzzle } from '../../../game/puzzle';
import type { Move } from '../../move';
import { fittingMoves, piecesLeft, play, type State } from '../../rules';
import type { XTetris } from '../../types';
import { rightMoves } from '../difficulty';
import { coachFault, explanation, moveHints, type Judge } from '../judge';
import { stateIn } from '../position';
import { hasTheme, isVersusTheme, statesAlong, themeOf, type VersusTheme } from './ideas';
import { bestLine, bestMove, choicesIn, isPlayedOut, isWon, MOST_VERSUS_PIECES } from './search';
import { versusText as text } from './text';

/** The puzzle's own theme if the position has it, and otherwise any that it has. */
function themeAt({ goal: { theme = '' } }: Puzzle<XTetris>, state: State): VersusTheme | undefined {
  const endgame = { state, winners: rightMoves(choicesIn(state)), line: statesAlong(state, bestLine(state)) };
  return isVersusTheme(theme) && hasTheme(endgame, theme) ? theme : themeOf(endgame);
}

function fault(before: State, move: Move): Explanation<XTetris> {
  const after = play(before, move);
  const refutation = bestLine(after);
  const { ending, scores } = refutation.reduce(play, after);
  const result = ending === 'stock' ? text.ends(scores[0], scores[1]) : text.noRoom;
  const reason = coachFault(before, [move, ...refutation], bestLine(before));
  return explanation(reason ? join([reason.sentence, result], ' ') : result, reason?.cells, refutation);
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
      return { status: 'failed', explanation: fault(stateIn(puzzle, tried.slice(0, -1)), state.last.move) };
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
