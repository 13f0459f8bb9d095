import { t, type Text } from '../basics';

export const boardText = {
  thinking: (name: string): Text => t(`${name} is thinking`, `${name} sta pensando`),
  findingHint: t('Looking for the best move', 'Cerco la mossa migliore'),
  paused: t('Paused', 'In pausa'),
  yourMove: t('Your move', 'Tocca a te'),
  dropCancelled: t(
    'Nothing was dropped: your opponent took the last such piece',
    "Mossa annullata: l'avversario ha preso l'ultimo di quei pezzi",
  ),
  tapAgain: t('Tap again to play it', 'Tocca ancora per giocare'),
  tapDrop: t('To play it, tap Enter below', 'Per giocare, tocca Invio qui sotto'),
  dropAnyway: t('Drop it anyway', 'Gioca lo stesso'),
};
