import { clamp, type Wording } from '../../basics';
import { REST, type Window } from '../drawing/window';
import { allKeysOf, onKey, unlisted, type KeyRow } from './key-table';
import type { Keymap } from './keymap';
import { Scroller } from './list';
import type { Scene } from './scene';
import { keysText, widgetsText } from './text';
import type { Look } from './theme';

const WIDTH = 80;
const BORDER = 2;

type Row = readonly [keys: Wording, meaning: Wording];

/** The terminal acts on these, whatever the scene. */
const ALWAYS = [onKey('ctrl-l', keysText.redraw), onKey('ctrl-c', keysText.quitAtOnce)];

function drawKeys(inside: Window, keys: readonly Row[], look: Look): void {
  const sides = [keys.slice(0, inside.height), keys.slice(inside.height)];
  const widest = (rows: readonly Row[], part: 0 | 1): number =>
    Math.max(0, ...rows.map((row) => inside.measure(row[part])));
  const half = inside.width >> 1;
  const leftWidth = clamp(widest(sides[0], 0) + widest(sides[0], 1) + 2, half - 6, half + 6);
  inside.columns([leftWidth, REST], 2).forEach((column, side) => {
    const [labels, meanings] = column.columns([Math.min(widest(sides[side], 0), column.width >> 1), REST], 2);
    sides[side].forEach(([key, meaning], y) => {
      labels.write(0, y, key, look.accent);
      meanings.write(0, y, meaning);
    });
  });
}

/** Explains one screen: its text above its keys. The arrows scroll a long text, and any other key closes it. */
export function helpScene(
  shell: { readonly look: Look; readonly keymap: Keymap; pop(): void },
  paragraphs: readonly Wording[],
  rows: readonly KeyRow[],
): Scene {
  const keys = [...rows, ...ALWAYS].flatMap(({ on, meaning }): Row[] =>
    meaning ? [[allKeysOf(shell.keymap, on), meaning]] : [],
  );
  const scroller = new Scroller();
  return {
    title: () => widgetsText.helpTitle,
    keys: () => [...scroller.keys(), unlisted('any', () => shell.pop())],
    draw(body) {
      const width = Math.min(WIDTH, body.width);
      const lines = paragraphs.flatMap((paragraph) => ['', ...body.wrap(paragraph, width - 4)]).slice(1);
      const keyRows = Math.ceil(keys.length / 2) + BORDER;
      const textRows = lines.length && Math.min(lines.length + BORDER, body.height - keyRows);
      const [upper, lower] = body.centered(width, textRows + keyRows).rows([textRows, keyRows]);
      if (textRows > 0) scroller.draw(upper, lines, shell.look);
      drawKeys(lower.box(widgetsText.keys, shell.look.muted), keys, shell.look);
    },
  };
}
