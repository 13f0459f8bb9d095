import type { App, Command } from '../../app';
import { formatDay, join, present, wrapAround, type Locale, type Wording } from '../../basics';
import { shortName } from '../../game';
import { alignColumns, BOLD, directionOf, onKey, PLAIN, unlisted } from '../../terminal';
import type { Input, Scene } from '../../terminal';
import { xtetrisText as text } from '../text';
import type { XTetris } from '../types';
import { scoreTables, type Score, type ScoreTable } from './score-tables';

const NAME_WIDTH = 14;
const BOX_WIDTH = 78;

function scoreLines({ scores, maximum }: ScoreTable, locale: Locale): string[] {
  const row = ({ rank, name, score, date, newest, ...used }: Score): Wording[] => [
    String(rank).padStart(2),
    shortName({ name }, NAME_WIDTH),
    `${String(score).padStart(String(maximum).length)} / ${maximum}`,
    formatDay(+date),
    join(
      (['undo', 'hint'] as const).filter((assist) => used[assist]).map((assist) => text.assists[assist]),
      ', ',
    ),
    newest ? join(['◄ ', text.newest]) : '',
  ];
  return alignColumns(scores.map(row), locale);
}

export const scoresCommand: Command<XTetris> = {
  name: 'scores',
  operands: {},
  description: text.scoresCommand,
  options: {},
  async run({ context, output }) {
    const { games, damaged } = context.library.list();
    context.record.results.adopt(games);
    const tables = scoreTables(context.record.results.solo);
    context.record.requireReadable();
    for (const { cause } of damaged) output.notice(cause);
    if (tables.length === 0 && !output.json) await output.lines([text.noScores]);
    for (const table of tables) {
      if (output.json) await output.object(table);
      else
        await output.lines([
          text.scoresFor(table.pieces, table.maximum),
          ...scoreLines(table, context.locale),
          '',
        ]);
    }
    return 0;
  },
};

/** One stock size at a time, starting with that of the newest game. */
export function scoresScene(app: App<XTetris>): Scene {
  const tables = scoreTables(app.context.record.results.solo);
  let shown = tables.findIndex(({ scores }) => scores.some(({ newest }) => newest));
  const turn = (input: Input): number => (shown = wrapAround(shown + directionOf(input), tables.length));
  return {
    title: () => text.bestScores,
    keys: () =>
      present(
        tables.length > 1 && onKey('right left', text.stockSize, turn),
        unlisted('drop', () => app.pop()),
      ),
    draw(body) {
      const table = tables[shown];
      if (!table) return body.center(body.height >> 1, text.noScores);
      const lines = scoreLines(table, body.locale);
      const width = Math.min(
        BOX_WIDTH - 4,
        body.width - 4,
        Math.max(...lines.map((line) => body.measure(line))),
      );
      const box = body
        .upTo(BOX_WIDTH, lines.length + 4)
        .box(text.scoresFor(table.pieces, table.maximum), app.look.muted);
      const inside = box.centered(width, lines.length);
      table.scores.forEach(({ newest, rank }, y) =>
        inside.write(0, y, lines[y], newest ? app.look.accent : rank === 1 ? BOLD : PLAIN),
      );
    },
  };
}
