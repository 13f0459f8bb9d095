import type { App, Command, Context } from '../../app';
import { formatDay, join, present, wrapAround, type Wording } from '../../basics';
import { shortName } from '../../game';
import type { Result } from '../../profile';
import { alignColumns, BOLD, directionOf, onKey, PLAIN, unlisted } from '../../terminal';
import type { Input, Scene } from '../../terminal';
import { soloMaximum } from '../report';
import { xtetrisText as text } from '../text';
import type { XTetris } from '../types';

export interface Score {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly date: Date;
  readonly undo: boolean;
  readonly hint: boolean;
  readonly newest: boolean;
}

interface ScoreTable {
  readonly pieces: number;
  readonly maximum: number;
  readonly scores: readonly Score[];
}

const TABLE_LENGTH = 10;

/** For each stock size the best of `games`, and the newest, which comes first, however low it ranks. */
export function scoreTables(games: readonly Result<XTetris>[]): ScoreTable[] {
  const sizes = [...new Set(games.map(({ setup }) => setup.pieces))].sort((a, b) => a - b);
  return sizes.map((pieces) => ({
    pieces,
    maximum: soloMaximum({ mode: 'solo', pieces, first: 0 }),
    scores: games
      .filter(({ setup }) => setup.pieces === pieces)
      .map((game) => ({
        name: game.players[0].name,
        score: game.scores?.[0] ?? 0,
        date: new Date(game.at),
        // A start from given moves is shown as an undo: both get round a move of one's own.
        undo: game.assists.includes('undo') || game.assists.includes('position'),
        hint: game.assists.includes('hint'),
        newest: game === games[0],
      }))
      .sort((a, b) => b.score - a.score || +a.date - +b.date)
      .map((score, index) => ({ rank: index + 1, ...score }))
      .filter(({ rank, newest }) => rank <= TABLE_LENGTH || newest),
  }));
}

const NAME_WIDTH = 14;
const BOX_WIDTH = 78;

function scoreLines({ scores, maximum }: ScoreTable, { locale, timeZone }: Context<XTetris>): string[] {
  const row = ({ rank, name, score, date, newest, ...used }: Score): Wording[] => [
    String(rank).padStart(2),
    shortName({ name }, NAME_WIDTH),
    `${String(score).padStart(String(maximum).length)} / ${maximum}`,
    formatDay(+date, timeZone),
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
        await output.lines([text.scoresFor(table.pieces, table.maximum), ...scoreLines(table, context), '']);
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
      const lines = scoreLines(table, app.context);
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
