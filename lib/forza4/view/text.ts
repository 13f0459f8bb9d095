import { t } from '../../basics';

export const viewText = {
  players: t('Players', 'Giocatori'),
  /** Shown above a column, so at most five characters. */
  best: t('best', 'qui'),
};
