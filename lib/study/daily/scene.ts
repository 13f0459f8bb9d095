import type { App } from '../../app';
import { join, present } from '../../basics';
import type { GameTypes } from '../../game';
import { whileBusy, type MenuItem, type Scene } from '../../terminal';
import { PuzzleScene } from '../puzzles/scene';
import { puzzleText } from '../puzzles/text';
import { dailyGame, DailyRecorder, type PosedDailyGame } from './recorder';
import { dailyText as text } from './text';

export function dailyScene<G extends GameTypes>(app: App<G>, posed: PosedDailyGame<G>): Scene {
  const recorder = new DailyRecorder(app.context, posed);
  return new PuzzleScene(app, posed, {
    title: text.gameOf(posed.day),
    help: text.help,
    corner: () => puzzleText.streak(recorder.streak),
    recorder,
    begun: recorder.begun,
  });
}

/** The main menu's entry. */
export function dailyGameItem<G extends GameTypes>(app: App<G>): MenuItem {
  const { context } = app;
  const item = {
    label: text.dailyGame,
    choose: () =>
      whileBusy(app, text.making, dailyGame(context, context.today), (posed) =>
        app.push(dailyScene(app, posed)),
      ),
  };
  const { today: result, streak } = context.record.daily.progress;
  const state = result ? text.played(result.score, result.par) : text.waiting;
  return { ...item, detail: join(present(state, streak > 0 && puzzleText.streak(streak)), ', ') };
}
