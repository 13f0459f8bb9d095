// The goal `win`: the player, in seat 0, must lead at the end against the best defence.
import { t, type Text } from '../../../basics';
import { explanation, type Explanation, type Puzzle } from '../../../game';
import { faultOf } from '../../coach/fault';
import { fittingMoves, piecesLeft, play, type Drop, type State } from '../../rules';
import type { XTetris } from '../../types';
import { moveHints, withCoachReason, type Judge } from '../judge';
import { stateIn } from '../position';
import { bestLine, bestMove, isPlayedOut, isWon, MOST_VERSUS_PIECES } from './search';
import { endgameAt, hasTheme, isVersusTheme, themeOf, type VersusTheme } from './themes';

const text = {
  hints: {
    'missed-attack': t(
      'Your opponent has a clear coming: an inversion would ruin it.',
      "L'avversario sta per togliere righe: un'inversione glielo impedisce.",
    ),
    'early-attack': t(
      'You can attack now, but it is too soon.',
      'Puoi attaccare subito, ma è troppo presto.',
    ),
    'open-to-inversion': t(
      'The attack will come: picture your field after it.',
      "L'attacco arriverà: immagina il tuo campo dopo l'inversione.",
    ),
    'leaves-piece': t(
      'Which piece is your opponent waiting for?',
      "Quale pezzo sta aspettando l'avversario?",
    ),
  } satisfies Record<VersusTheme, Text>,
  plainHint: t(
    'See what each piece in stock would clear, on both fields.',
    'Guarda che cosa toglie ogni pezzo della scorta, sui due campi.',
  ),
  solvedBy: {
    'missed-attack': t(
      "The idea: attack before your opponent's clear.",
      "L'idea: attaccare prima che l'avversario tolga le sue righe.",
    ),
    'early-attack': t('The idea: keep the attack for later.', "L'idea: tenere l'attacco per dopo."),
    'open-to-inversion': t(
      'The idea: score before the inversion, or with what it leaves.',
      "L'idea: fare punti prima dell'inversione, o con ciò che lascia.",
    ),
    'leaves-piece': t(
      'The idea: take the piece that your opponent needs.',
      "L'idea: prendere il pezzo che serve all'avversario.",
    ),
  } satisfies Record<VersusTheme, Text>,
  solved: t('You finish ahead.', 'Finisci in testa.'),
  ends: (own: number, other: number): Text =>
    own === other
      ? t(`At best you draw ${own}-${other}.`, `Al massimo pareggi ${own}-${other}.`)
      : t(`At best you lose ${own}-${other}.`, `Anche giocando al meglio perdi ${own}-${other}.`),
  noRoom: t('Your field runs out of room.', 'Nel tuo campo finisce lo spazio.'),
};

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
    const sentence = theme ? text.solvedBy[theme] : text.solved;
    return { status: 'solved', explanation: explanation(sentence, [], bestLine(state)) };
  },
  solution: (puzzle, tried) => bestLine(stateIn(puzzle, tried), isPlayedOut),
  nudges(puzzle, tried) {
    const state = stateIn(puzzle, tried);
    if (state.turn !== 0 || !isWon(state)) return [];
    const theme = themeAt(puzzle, state);
    return [explanation(theme ? text.hints[theme] : text.plainHint), ...moveHints(state, [bestMove(state)])];
  },
};
