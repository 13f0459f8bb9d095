import { wrapAround } from '../../core/numbers';
import { truncate } from '../../screen/glyphs';
import { BOLD, PLAIN } from '../../screen/style';
import { cliText } from '../../text/cli';
import { keysText } from '../../text/keys';
import type { Locale } from '../../text/locale';
import { join, type Wording } from '../../text/text';
import { xtetrisText as text } from '../../xtetris/text';
import type { KeyHint } from '../../ui/keymap';
import { scoreTables, type Score, type ScoreTable } from '../../xtetris/scores';
import type { XTetris } from '../../xtetris/types';
import type { Command } from '../cli/command';
import type { Context } from '../context';
import { formatDate } from '../dates';
import { alignColumns } from '../line/columns';
import type { Scene } from '../shell/scene';
import type { Shell } from '../shell/shell';

const NAME_WIDTH = 14;
const BOX_WIDTH = 78;

const tablesOf = ({ library }: Context<XTetris>): ScoreTable[] => scoreTables([...library.games('finished')]);

function scoreLines({ scores, maximum }: ScoreTable, locale: Locale): string[] {
  const row = ({ rank, name, score, date, newest, ...used }: Score): Wording[] => [
    String(rank).padStart(2),
    truncate(name, NAME_WIDTH, '…'),
    `${String(score).padStart(String(maximum).length)} / ${maximum}`,
    formatDate(date).slice(0, 10),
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
  files: [],
  description: cliText.commands.scores,
  options: {},
  async run({ context, output }) {
    const tables = tablesOf(context);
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
export function scoresScene(shell: Shell<XTetris>): Scene {
  const tables = tablesOf(shell.context);
  let shown = tables.findIndex(({ scores }) => scores.some(({ newest }) => newest));
  const turning: KeyHint[] = tables.length > 1 ? [['←→', text.stockSize]] : [];
  return {
    title: () => text.bestScores,
    hints: () => [...turning, ['Esc', keysText.back]],
    press({ command }) {
      if (command === 'quit' || command === 'drop') shell.pop();
      else if (tables.length > 1 && (command === 'left' || command === 'right')) {
        shown = wrapAround(shown + (command === 'left' ? -1 : 1), tables.length);
      } else return false;
      return true;
    },
    draw(body) {
      const table = tables[shown];
      if (!table) return body.center(body.height >> 1, text.noScores);
      const lines = scoreLines(table, body.locale);
      const width = Math.min(BOX_WIDTH - 4, Math.max(...lines.map((line) => body.measure(line))));
      const box = body
        .centered(BOX_WIDTH, lines.length + 4)
        .box(text.scoresFor(table.pieces, table.maximum), shell.look.muted);
      const inside = box.centered(width, lines.length);
      table.scores.forEach(({ newest, rank }, y) =>
        inside.write(0, y, lines[y], newest ? shell.look.accent : rank === 1 ? BOLD : PLAIN),
      );
    },
  };
}
