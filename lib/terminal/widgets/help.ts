import { clamp } from '../../basics';
import { REST } from '../drawing/layout';
import type { Window } from '../drawing/window';
import { escapeHint, type KeyHint } from './keymap';
import type { Help, Scene } from './scene';
import { Scroller } from './scroller';
import { widgetsText as text } from './text';
import type { Look } from './theme';

const WIDTH = 80;
const BORDER = 2;

function drawKeys(inside: Window, keys: readonly KeyHint[], look: Look): void {
  const sides = [keys.slice(0, inside.height), keys.slice(inside.height)];
  const widest = (rows: readonly KeyHint[], part: 0 | 1): number =>
    Math.max(0, ...rows.map((row) => inside.measure(row[part])));
  const leftWidth = clamp(
    widest(sides[0], 0) + widest(sides[0], 1) + 2,
    (inside.width >> 1) - 4,
    (inside.width >> 1) + 4,
  );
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
  about: Pick<Scene, 'title' | 'help' | 'hints'>,
  look: Look,
  close: () => void,
): Scene {
  const { paragraphs, keys = about.hints() }: Help = about.help?.() ?? { paragraphs: [] };
  const scroller = new Scroller();
  return {
    title: () => text.helpTitle,
    hints: () => [...scroller.hints(), escapeHint()],
    press(input) {
      if (!scroller.press(input)) close();
      return true;
    },
    draw(body) {
      const lines = paragraphs.flatMap((paragraph) => ['', ...body.wrap(paragraph, WIDTH - 4)]).slice(1);
      const keyRows = Math.ceil(keys.length / 2) + BORDER;
      const textRows = lines.length && Math.min(lines.length + BORDER, body.height - keyRows);
      const [upper, lower] = body.centered(WIDTH, textRows + keyRows).rows([textRows, keyRows]);
      if (textRows > 0) scroller.draw(upper, lines, look);
      drawKeys(lower.box(text.keys, look.muted), keys, look);
    },
  };
}
