import { t } from '../../basics/text';

export const viewText = {
  players: t('Players', 'Giocatori'),
  /** Above a column, in five cells. */
  best: t('best', 'qui'),
};
