// The one thing that the main menu suggests for today.
import type { App } from '../app';
import { join, t, type Text, type Wording } from '../basics';
import type { GameTypes } from '../game';
import type { MenuItem } from '../terminal';
import { Course } from './course/lessons';
import { CourseScene } from './course/list-scene';
import { dailyGameItem } from './daily/scene';
import { openNamed } from './puzzles/menu';
import { openerOf, openRetries } from './puzzles/sets';
import { puzzleText } from './puzzles/text';
import { rushItem } from './rush/scenes';

const text = {
  today: t('Today', 'Oggi'),
  dailyGame: t('finish the daily game', 'finisci la partita del giorno'),
  mistakes: (count: number): Text =>
    count === 1
      ? t('retry a mistake of yours', 'riprova un tuo errore')
      : t(`retry ${count} of your mistakes`, `riprova ${count} dei tuoi errori`),
  dailyPuzzle: t('solve the daily puzzle', 'risolvi il problema del giorno'),
  lesson: (title: Wording): Text => join([t('lesson: ', 'lezione: '), title]),
  rush: t('beat your best in a timed run', 'batti il tuo record nella corsa a tempo'),
};

type Suggestion = [what: Wording, open: () => void];

function suggestionFor<G extends GameTypes>(app: App<G>): Suggestion {
  const { context } = app;
  const { daily, puzzles } = context.record;
  if (daily.isUnderWay) return [text.dailyGame, dailyGameItem(app).choose];
  const { due } = puzzles.retries;
  if (due.length > 0) return [text.mistakes(due.length), () => openRetries(app, due.map(openerOf(context)))];
  for (const { label, open, due: dueThere } of app.ownScreens) {
    const count = dueThere?.(context);
    if (count) return [join([label, puzzleText.dueCount(count)], ': '), () => app.push(open(app))];
  }
  const { next } = new Course(context);
  // The daily puzzle is too hard for a first day.
  const isNewcomer = next && !puzzles.hasTriedBeforeToday;
  if (!isNewcomer && !puzzles.hasTriedDaily) return [text.dailyPuzzle, () => openNamed(app, 'daily', 'push')];
  if (!next) return [text.rush, rushItem(app).choose];
  const learn = (): void => {
    const list = new CourseScene(app);
    app.push(list);
    list.open(next);
  };
  return [text.lesson(next.title), learn];
}

export function todayItem<G extends GameTypes>(app: App<G>): MenuItem {
  const [detail, choose] = suggestionFor(app);
  return { label: text.today, detail, needsDetail: true, choose };
}
