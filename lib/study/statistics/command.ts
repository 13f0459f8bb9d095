import type { Command, Invocation } from '../../app';
import { orRefusal, sentences, type Refusal } from '../../basics';
import type { GameTypes } from '../../game';
import { alignColumns } from '../../terminal';
import { progressNotices } from '../review/progress-notices';
import { reviewAndRecord } from '../review/recording';
import { sectionsOf } from './report';
import { statisticsOf } from './statistics';
import { statisticsText as text } from './text';

/** One run reviews games until they add up to this many moves, so that years of old saves do not hold it up. */
const MOVES_PER_RUN = 500;

async function catchUp<G extends GameTypes>(invocation: Invocation<G>): Promise<undefined> {
  const { context } = invocation;
  let moves = 0;
  const games = context.record.reviews.missing.filter(
    ({ played }) => (moves += played) - played < MOVES_PER_RUN,
  );
  const progressed = progressNotices(invocation, games.length);
  for (const game of games) {
    await reviewAndRecord(context, game);
    progressed();
  }
}

export const statsCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'stats',
  operands: {},
  description: text.command,
  options: {},
  async run(invocation) {
    const { context, output } = invocation;
    const { games, damaged } = context.library.list();
    context.record.results.adopt(games);
    const failure: Refusal | undefined = await orRefusal(catchUp(invocation));
    const statistics = statisticsOf(context);
    context.record.requireReadable();
    const { unread, unreviewed } = statistics;
    output.notice(failure?.text ?? damaged[0]?.cause);
    if (unread > 0) output.notice(text.unreadLines(unread));
    if (unreviewed > 0)
      output.notice(
        sentences(
          text.reviewing(unreviewed),
          context.surroundings.writes ? text.runAgain : text.runInTerminal,
        ),
      );
    const bestScores = statistics.bestScores.map(({ setup, ...best }) => ({
      ...setup,
      first: undefined,
      ...best,
    }));
    if (output.json) await output.object({ ...statistics, bestScores });
    else
      for (const { heading, rows } of sectionsOf(statistics, context))
        await output.lines([heading, ...alignColumns(rows, context.locale).map((line) => `  ${line}`), '']);
    return 0;
  },
});
