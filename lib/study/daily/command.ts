import { UsageError, type Command } from '../../app';
import { isDay } from '../../basics';
import type { GameTypes } from '../../game';
import { announced } from '../puzzles/command';
import { solveByLines, warnerOf } from '../puzzles/lines';
import { puzzleText } from '../puzzles/text';
import { today } from '../record/record';
import { dailyChallenge, DailyRecorder } from './recorder';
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
    const day = args.DATE ?? today(context);
    if (!isDay(day)) throw new UsageError(puzzleText.badDay);
    const challenge = await announced(invocation, text.making, dailyChallenge(context, day));
    if (fullScreen) return fullScreen((app) => app.push(dailyScene(app, challenge)));
    const recorder = new DailyRecorder(context, challenge, warnerOf(invocation));
    await solveByLines(invocation, challenge, { recorder, begun: recorder.begun });
    return 0;
  },
});
