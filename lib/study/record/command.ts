import type { GameTypes } from '../../game/rules';
import { sectionsOf } from './report';
import { statisticsOf } from './statistics';
import { alignColumns } from '../../terminal/drawing/columns';
import { cliText as text } from '../../cli/text';
import type { Command } from '../../app/command';

export const statsCommand = <G extends GameTypes>(): Command<G> => ({
  name: 'stats',
  operands: {},
  description: text.commands.stats,
  options: {},
  async run({ context, output }) {
    const { game, locale } = context;
    const { notice, ...statistics } = statisticsOf(context);
    const bestScores = statistics.bestScores.map(({ setup, ...best }) => ({
      ...setup,
      first: undefined,
      ...best,
    }));
    output.notice(notice);
    if (output.json) await output.object({ ...statistics, bestScores });
    else
      for (const { heading, rows } of sectionsOf(game, statistics, locale.ascii))
        await output.lines([heading, ...alignColumns(rows, locale).map((line) => `  ${line}`), '']);
    return 0;
  },
});
