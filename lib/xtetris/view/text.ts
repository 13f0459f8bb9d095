import { t, type Text } from '../../basics';

export const viewText = {
  /** The score if every cell went into the largest clear, which the shape of the stack may rule out. */
  bound: t('With no waste', 'Senza sprechi'),
  maximum: t('Maximum', 'Massimo'),
  target: t('Goal', 'Obiettivo'),
  piecesLeft: t('Pieces left', 'Pezzi rimasti'),
  clears: t('Clears', 'Righe tolte'),
  attack: t('attack', 'attacco'),
  attacks: t('Attacks', 'Attacchi'),
  result: t('Result', 'Risultato'),
  leadsBy: (points: number): Text => t(` leads by ${points}`, ` avanti di ${points}`),
  winsBy: (points: number): Text => t(` wins by ${points}`, ` vince di ${points}`),
  tied: t('Scores are equal', 'Punteggio pari'),
};
