import { plural, t, type Text } from '../../basics';

export const rushText = {
  rush: t('Timed run', 'Corsa a tempo'),
  solved: (count: number): Text => t(`${count} solved`, plural(count, 'risolto', 'risolti')),
  failed: (count: number, most: number): Text =>
    t(`${count} of ${most} missed`, `errori: ${count} su ${most}`),
  best: (count: number): Text => t(`your best: ${count}`, `il tuo record: ${count}`),
  newBest: t('A new best!', 'Nuovo record!'),
  endings: {
    time: t('Time is up', 'Tempo scaduto'),
    failures: t('Three missed', 'Tre errori'),
    left: t('Stopped', 'Corsa interrotta'),
  },
  terms: (minutes: number): Text =>
    t(
      `${plural(minutes, 'minute', 'minutes')}, or three misses`,
      `${plural(minutes, 'minuto', 'minuti')}, o tre errori`,
    ),
  help: t(
    'Solve as many puzzles as you can, from the easiest up. The run ends when the time is up, or at the third miss. The clock runs only while it is your move. There are no hints and no undo, and your rating does not change.',
    "Risolvi più problemi che puoi, dal più facile in su. La corsa finisce allo scadere del tempo, o al terzo errore. L'orologio corre solo quando tocca a te. Non ci sono consigli né mosse annullate, e il tuo Elo non cambia.",
  ),
};
