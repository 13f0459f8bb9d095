// Takes a browser back to where it was, after a reload or a lost connection.
import { openGame } from '../../app';
import { dailyGameItem, LessonScene, lessonsOnAllGrids, openNamed } from '../../study';
import { homeworkEntries } from '../class/screens';
import type { ClubShell } from './shell';

/** For each kind of `Scene.place` that lies behind a game's own menu. */
const OPENERS = new Map<string, (app: ClubShell, id: string) => void>(
  Object.entries({
    save(app: ClubShell, id: string) {
      const saved = app.context.library.list().games.find((game) => game.id === id);
      if (saved) app.routes.play(app, openGame(app.context, saved.file));
    },
    lesson(app: ClubShell, id: string) {
      const lesson = lessonsOnAllGrids(app.game, app.context.usualFlags).find((one) => one.id === id);
      if (lesson) app.push(new LessonScene(app, lesson, lesson.setup));
    },
    puzzle: (app: ClubShell, id: string) => openNamed(app, id, 'push'),
    daily: (app: ClubShell) => app.game.puzzles?.describeDailyResult && dailyGameItem(app).choose(),
  }),
);

/** `place` is a game's ID and then a scene's place. Call it in the lobby. Throws a `Refusal` if the place is gone. */
export function returnTo(app: ClubShell, place: string): void {
  const [game, kind, id = ''] = place.split(' ');
  if (kind === 'game') return app.openGame(id);
  if (kind === 'homework')
    return homeworkEntries(app)
      .find(({ key }) => key === `${kind} ${id}`)
      ?.choose?.();
  app.practise(game, () => OPENERS.get(kind)?.(app, id));
}
