import { t, type Text } from '../../basics';
import type { Puzzle } from '../../game';
import { points } from '../text';
import type { XTetris } from '../types';

/** Each theme is named after the mistake that it teaches to avoid. IDs store the index, so add only at the end. */
export const THEMES = {
  'covers-holes': t('No holes', 'Niente buchi'),
  'blocks-well': t('The well', 'Il pozzo'),
  'early-clear': t('Waiting for a large clear', 'Aspettare il colpo grosso'),
  'missed-clear': t('Digging out holes', 'Scoprire i buchi'),
  'piece-runs-out': t('Counting the stock', 'Contare la scorta'),
  'missed-attack': t('Attacking', 'Attaccare'),
  'early-attack': t('Holding an attack back', "Rimandare l'attacco"),
  'open-to-inversion': t('Meeting an inversion', "Reggere un'inversione"),
  'leaves-piece': t('Denying a piece', 'Negare un pezzo'),
} satisfies Record<string, Text>;

export type Theme = keyof typeof THEMES;

export function describeGoal({ goal: { kind, target = 0 }, setup }: Puzzle<XTetris>): Text {
  if (setup.position?.parLine)
    return t(
      `Score all you can. Par, the best score that we know, is ${target}.`,
      `Fai più punti che puoi. Il par, il miglior punteggio che conosciamo, è ${target}.`,
    );
  switch (kind) {
    case 'clear':
      return t('Use every piece and leave the field empty', 'Usa tutti i pezzi e lascia il campo vuoto');
    case 'score':
      return t(
        `Use every piece and score ${points(target).en}`,
        `Usa tutti i pezzi e fai ${points(target).it}`,
      );
    case 'flat':
      return t('Use every piece and cover no empty cell', 'Usa tutti i pezzi senza coprire caselle vuote');
    case 'win':
      return t(
        'Have more points than your opponent when the stock runs out',
        "Finisci la scorta con più punti dell'avversario",
      );
    default:
      return t('A game went wrong here: find a good move', 'Qui si è sbagliato: trova una buona mossa');
  }
}
