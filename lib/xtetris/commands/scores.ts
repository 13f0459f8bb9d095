import type { App, Command, Context } from '../../app';
import { formatDay, join, present, wrapAround, type Wording } from '../../basics';
import { shortName } from '../../game';
import type { Result } from '../../profile';
import {
  BOLD,
  directionOf,
  drawCentered,
  flowColumns,
  onKey,
  PLAIN,
  Scroller,
  unlisted,
} from '../../terminal';
import type { Input, Scene, StyledText } from '../../terminal';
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

/** The lines of each score. */
function scoreLines(
  { scores, maximum }: ScoreTable,
  { locale, timeZone }: Context<XTetris>,
  width = Infinity,
): string[][] {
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
  return flowColumns(scores.map(row), locale, width);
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
          ...scoreLines(table, context).flat(),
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
  const scroller = new Scroller();
  const turn = (input: Input): number => (shown = wrapAround(shown + directionOf(input), tables.length));
  return {
    title: () => text.bestScores,
    keys: () =>
      present(
        tables.length > 1 && onKey('right left', text.stockSize, turn),
        ...scroller.keys(),
        unlisted('drop', () => app.pop()),
      ),
    draw(body) {
      const table = tables[shown];
      if (!table) return drawCentered(body, text.noScores);
      const rows = scoreLines(table, app.context, Math.min(BOX_WIDTH, body.width) - 4);
      const lines = table.scores.flatMap(({ newest, rank }, at) =>
        rows[at].map((line): StyledText[] => [[line, newest ? app.look.accent : rank === 1 ? BOLD : PLAIN]]),
      );
      const title = text.scoresFor(table.pieces, table.maximum);
      const width = Math.max(body.measure(title) + 2, ...lines.map((line) => body.measure(line))) + 4;
      scroller.draw(body.upTo(width, lines.length + 4), ['', ...lines], app.look, title);
    },
  };
}
