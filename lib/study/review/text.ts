import { join, t, type Text, type Wording } from '../../basics';
import type { Grade } from '../../game';

/** As in chess. */
export const GRADE_MARKS: Record<Grade, string> = { blunder: '??', mistake: '?', slip: '?!' };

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
  notCounted: t('not counted', 'non conteggiata'),
  lostSince: (move: number): Text =>
    move === 0
      ? t(
          'Against perfect play, the game was lost from the start.',
          "Contro un gioco perfetto la partita era persa dall'inizio.",
        )
      : t(
          `Against perfect play, the game was lost since move ${move}.`,
          `Contro un gioco perfetto la partita era persa dalla mossa ${move}.`,
        ),
  summary: t('Summary', 'Riepilogo'),
  summaryKey: t('summary', 'riepilogo'),
  show: t('show me', 'mostrami'),
  decisive: t('decisive', 'decisiva'),
  decisiveMove: t('The decisive move', 'La mossa decisiva'),
  better: (moves: readonly Wording[]): Text =>
    join([t('Better: ', 'Meglio: '), join(moves, t(' or ', ' o '))]),
  lesson: (title: Wording): Text => join([t('Lesson: ', 'Lezione: '), title]),
  noMoreMistakes: t('No more mistakes that way', 'Nessun altro errore da quella parte'),
  noOwnMistakes: t('You made no mistake that mattered', 'Non hai fatto errori importanti'),
  stillAnalysing: t('The review is still being worked out', "L'analisi non è ancora finita"),
  mistakes: t('all mistakes', 'tutti gli errori'),
  myMistake: t('my mistakes', 'miei errori'),
  betterMove: t('better move', 'mossa migliore'),

  tenMoves: t('ten moves', 'dieci mosse'),
  startAndEnd: t('start, end', 'inizio, fine'),

  accuracyLegend: t(
    "A bad move is a blunder (??), a mistake (?) or a slip (?!), from the costliest. Each player's row counts them, after the share of sound moves.",
    'Una cattiva mossa è un errore grave (??), un errore (?) o una svista (?!), dalla più costosa. La riga di ogni giocatore li conta, dopo la quota di mosse corrette.',
  ),

  graph: t('graph', 'grafico'),
  comment: t('comment', 'commento'),
  positionKey: t('position as moves', 'posizione in mosse'),
};
