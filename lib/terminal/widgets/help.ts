import { clamp, type Wording } from '../../basics';
import { REST, type Window } from '../drawing/window';
import { allKeysOf, listenToKeys, onKey, unlisted, type KeyRow } from './key-table';
import type { Keymap } from './keymap';
import { Scroller, type ScrolledRow } from './list';
import type { Scene } from './scene';
import { keysText, widgetsText } from './text';
import type { Look } from './theme';

const WIDTH = 80;
const BORDER = 2;
/** On a narrow screen, a longer list of keys takes a row of its own. */
const NARROW_LABEL = 11;

/** Keys that work in every scene. */
const ALWAYS = [onKey('ctrl-l', keysText.redraw), onKey('ctrl-c', keysText.quitAtOnce)];

interface Entry {
  readonly row: KeyRow;
  readonly label: Wording;
  readonly meaning: Wording;
}

/**
 * Explains one screen. The arrows scroll a long text, and any other key closes it. A click on a key closes it
 * and gives that key to `press`, so that all that a screen can do needs no keyboard.
 */
export function helpScene(
  shell: { readonly look: Look; readonly keymap: Keymap; pop(): void },
  paragraphs: readonly Wording[],
  rows: readonly KeyRow[],
  press?: (name: string) => void,
): Scene {
  const entries = [...rows, ...ALWAYS].flatMap((row): Entry[] =>
    row.meaning ? [{ row, label: allKeysOf(shell.keymap, row.on), meaning: row.meaning }] : [],
  );
  const scroller = new Scroller();
  const textOf = (body: Window, width: number): string[] =>
    paragraphs.flatMap((paragraph) => ['', ...body.wrap(paragraph, width - 4)]).slice(1);

  function drawKey(area: Window, { row, label, meaning }: Entry, labelWidth: number): void {
    area.sub(0, 0, meaning ? labelWidth : area.width).write(0, 0, label, shell.look.accent);
    area.write(labelWidth + 2, 0, meaning);
    if (press && row.run) listenToKeys(area, row, (name) => (shell.pop(), press(name)));
  }

  function drawWide(body: Window): void {
    const lines = textOf(body, WIDTH);
    const keyRows = Math.ceil(entries.length / 2) + BORDER;
    const textRows = lines.length && Math.min(lines.length + BORDER, body.height - keyRows);
    const [upper, lower] = body.centered(WIDTH, textRows + keyRows).rows([textRows, keyRows]);
    if (textRows > 0) scroller.draw(upper, lines, shell.look);
    const inside = lower.box(widgetsText.keys, shell.look.muted);
    const sides = [entries.slice(0, inside.height), entries.slice(inside.height)];
    const widest = (side: number, part: 'label' | 'meaning'): number =>
      Math.max(0, ...sides[side].map((entry) => inside.measure(entry[part])));
    const least = widest(0, 'label') + widest(0, 'meaning') + 2;
    const most = inside.width - widest(1, 'label') - widest(1, 'meaning') - 4;
    inside
      .columns([clamp(inside.width >> 1, least, Math.max(least, most)), REST], 2)
      .forEach((column, side) => {
        sides[side].forEach((entry, y) => drawKey(column.row(y), entry, widest(side, 'label')));
      });
  }

  /** One page. Keys that can be clicked come first, since the foot of the screen has room for few. */
  function drawNarrow(body: Window): void {
    const keys = entries.flatMap((entry) => {
      const meanings = body.wrap(entry.meaning, body.width - NARROW_LABEL - 6);
      return [...(body.measure(entry.label) > NARROW_LABEL ? [''] : []), ...meanings].map(
        (meaning, y): ScrolledRow =>
          (area) =>
            drawKey(area, { ...entry, label: y === 0 ? entry.label : '', meaning }, NARROW_LABEL),
      );
    });
    const text = textOf(body, body.width);
    scroller.draw(body, press ? [...keys, '', ...text] : [...text, '', ...keys], shell.look);
  }

  return {
    title: () => widgetsText.helpTitle,
    keys: () => [...scroller.keys(), unlisted('any', () => shell.pop())],
    draw: (body) => (body.isNarrow ? drawNarrow : drawWide)(body),
  };
}
