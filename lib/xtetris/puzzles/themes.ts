import { t, type Text } from '../../basics/text';

/** Each theme is named after the coach's reason for the mistake that it teaches to avoid. IDs hold their order. */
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
