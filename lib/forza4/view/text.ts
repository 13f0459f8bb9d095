import { t } from '../../basics';

export const viewText = {
  players: t('Players', 'Giocatori'),
  /** Above a column, in five cells. */
  best: t('best', 'qui'),
};
