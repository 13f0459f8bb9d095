import { t, type Text } from '../../../basics/text';
import type { VersusTheme } from './themes';

export const versusText = {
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
