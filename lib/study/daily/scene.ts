import { UsageError, type App, type Command } from '../../app';
import { isDay, join, present } from '../../basics';
import type { GameTypes } from '../../game';
import { whileBusy, type MenuItem, type Scene } from '../../terminal';
import { announced } from '../puzzles/command';
import { solveByLines } from '../puzzles/lines';
import { PuzzleScene } from '../puzzles/scene';
import { puzzleText } from '../puzzles/text';
import { Analysis } from '../review/analysis';
import { ReviewScene } from '../review/review';
import { dailyGame, DailyRecorder, type PosedDailyGame } from './recorder';
import { dailyText as text } from './text';

export const dailyCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'daily',
  operands: { '[DATE]': text.date },
  suggestions: [],
  description: text.command,
  options: {},
  async run(invocation) {
    const { context, args, fullScreen } = invocation;
    const day = args.DATE ?? context.today;
    if (!isDay(day)) throw new UsageError(puzzleText.badDay);
    const posed = await announced(invocation, text.making, dailyGame(context, day));
    if (fullScreen) return fullScreen((app) => app.push(dailyScene(app, posed)));
    const recorder = new DailyRecorder(context, posed);
    await solveByLines(invocation, posed, { recorder, begun: recorder.begun });
    return 0;
  },
});

export function dailyScene<G extends GameTypes>(app: App<G>, posed: PosedDailyGame<G>): Scene {
  const recorder = new DailyRecorder(app.context, posed);
  return new PuzzleScene(app, posed, {
    title: text.gameOf(posed.day),
    place: 'daily',
    help: text.help,
    corner: () => puzzleText.streak(recorder.streak),
    recorder,
    begun: recorder.begun,
    review: (match) => app.push(new ReviewScene(app, new Analysis(app.context, match))),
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
