import { UsageError, type Command } from '../../app';
import { isDay } from '../../basics';
import type { GameTypes } from '../../game';
import { announced } from '../puzzles/command';
import { solveByLines } from '../puzzles/lines';
import { puzzleText } from '../puzzles/text';
import { dailyGame, DailyRecorder } from './recorder';
import { dailyScene } from './scene';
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
