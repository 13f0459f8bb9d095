// The short names of the coach's reasons. Menus show them, so this file must not import the solver.
import { t, type Text } from '../../basics';

export const ideaNames = {
  'double-threat': t('Double threat', 'Doppia minaccia'),
  'stacked-threats': t('Stacked threats', 'Minacce sovrapposte'),
  'forcing-line': t('Forcing line', 'Sequenza forzata'),
  trap: t('Trap', 'Trappola'),
  'no-safe-move': t('No safe cell left', 'Fine delle caselle sicure'),
  'odd-threat': t('Odd threat', 'Minaccia dispari'),
  'even-threat': t('Even threat', 'Minaccia pari'),
  'follow-up': t('Answering in the column', 'Risposta in colonna'),
  undercut: t('Undercut', 'Minaccia più bassa'),
};

/** How a game is won. It is `deep` if none of the named ideas fits. */
export type Idea = keyof typeof ideaNames | 'deep';

export const plainNames = {
  'missed-win': t('Missed four', 'Quattro mancato'),
  'missed-block': t('Missed block', 'Blocco mancato'),
  'under-threat': t('Played under a threat', 'Mossa sotto una minaccia'),
};

export const reasonNames: Readonly<Record<string, Text>> = {
  ...plainNames,
  ...ideaNames,
  ...Object.fromEntries(
    Object.entries(ideaNames).map(([idea, { en, it }]) => [
      `missed-${idea}`,
      t(`${en}, missed`, `${it}, svista`),
    ]),
  ),
  'wasted-threat': t('Wasted threat', 'Minaccia sprecata'),
  opening: t('Opening', 'Apertura'),
  deep: t('Distant win', 'Vittoria lontana'),
};
