import { plural, t, type Text } from '../../basics/text';
import { rows } from '../text';

export const coachText = {
  overflows: t('overflows the field', 'fa uscire il pezzo dal campo'),
  blocksWell: (column: number): Text =>
    t(`blocks the well in column ${column + 1}`, `chiude il pozzo in colonna ${column + 1}`),
  covers: (cells: number): Text =>
    t(`covers ${plural(cells, 'cell', 'cells')}`, `copre ${plural(cells, 'casella', 'caselle')}`),
  wastesI: t('uses an I needed for 4 rows', 'usa una I che serve per 4 righe'),
  missesAttack: (count: number): Text =>
    t(`passes over an attack of ${rows(count).en}`, `rinuncia a un attacco da ${rows(count).it}`),
  missesClear: (count: number): Text =>
    t(`passes over a clear of ${rows(count).en}`, `rinuncia a togliere ${rows(count).it}`),
  clearsEarly: (count: number): Text =>
    t(`clears ${rows(count).en} too soon`, `toglie ${rows(count).it} troppo presto`),
  deep: t('makes the next moves harder', 'complica le prossime mosse'),

  thisDrop: (phrase: Text): Text => t(`This drop ${phrase.en}.`, `Questa mossa ${phrase.it}.`),
  expertsMove: t("The expert's own move.", "La mossa dell'esperto."),
  asGood: t("About as good as the expert's move.", "Vale più o meno quanto la mossa dell'esperto."),
};
