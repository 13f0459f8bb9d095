import { join, t, type Text, type Wording } from '../../basics';
import type { Grade } from '../../game';

/** One character each, to fit a column of the graph. */
export const GRADE_MARKS: Record<Grade, string> = { blunder: '!', mistake: '?', slip: '~' };

export const reviewText = {
  review: t('Review', 'Revisione'),
  position: (played: number, total: number): Text =>
    t(`Move ${played} of ${total}`, `Mossa ${played} di ${total}`),
  analysing: (done: number, total: number): Text =>
    t(`Analysing: ${done} of ${total}`, `Analisi: ${done} di ${total}`),
  grades: {
    blunder: t('blunder', 'errore grave'),
    mistake: t('mistake', 'errore'),
    slip: t('slip', 'svista'),
  },
  smallSlip: t('small slip', 'piccola svista'),
  decisive: t('decisive', 'decisiva'),
  better: (moves: readonly string[]): Text =>
    join([t('Better: ', 'Meglio: '), join(moves, t(' or ', ' o '))]),
  lesson: (title: Wording): Text => join([t('Lesson: ', 'Lezione: '), title]),
  noMoreMistakes: t('No more mistakes that way', 'Nessun altro errore da quella parte'),
  noOwnMistakes: t('You made no mistake that mattered', 'Non hai fatto errori importanti'),
  stillAnalysing: t('The review is still being worked out', "L'analisi non è ancora finita"),
  mistakes: t('all mistakes', 'tutti gli errori'),
  myMistake: t('my mistakes', 'miei errori'),
  betterMove: t('better move', 'mossa migliore'),
  played: t('move played', 'mossa giocata'),

  tenMoves: t('ten moves', 'dieci mosse'),
  startAndEnd: t('start, end', 'inizio, fine'),

  accuracyLegend: t(
    "Each player's row counts these, after the share of sound moves. Small slips get no mark.",
    'La riga di ogni giocatore li conta, dopo la quota di mosse corrette. Le piccole sviste non hanno segno.',
  ),

  graph: t('graph', 'grafico'),
  comment: t('comment', 'commento'),
  positionKey: t('position as moves', 'posizione in mosse'),
};
