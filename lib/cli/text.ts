import { t } from '../basics';

/** What the examples in both games' help say. */
export const cliText = {
  examples: {
    menu: t('Open the menu', 'Apri il menu'),
    cpu: t('Play against the CPU', 'Gioca contro la CPU'),
    daily: t("Solve today's puzzle", 'Risolvi il problema del giorno'),
  },
};
