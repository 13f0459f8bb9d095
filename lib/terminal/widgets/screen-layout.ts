import { clamp, join, sum, type Wording } from '../../basics';
import type { Size } from '../drawing/cells';
import { BOLD, PLAIN } from '../drawing/style';
import { REST, type StyledText, type Window } from '../drawing/window';
import { allKeysOf, clickOn, mainKeysOf, onKey, unlisted, type KeyRow } from './key-table';
import type { Input, Keymap } from './keymap';
import { Scroller } from './list';
import type { Scene } from './scene';
import { keysText, widgetsText, widgetsText as text } from './text';
import type { Look } from './theme';

const WIDTH = 80;
const BORDER = 2;

type Row = readonly [keys: Wording, meaning: Wording];

/** Keys that work in every scene. */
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

const SMALLEST: Size = { width: 80, height: 24 };
const STATUS_ROWS = 4;

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < SMALLEST.width || height < SMALLEST.height;

function drawTooSmall(screen: Window): void {
  const size = ({ width, height }: Size): string => `${width}x${height}`;
  const wrapped = (...lines: Wording[]): string[] => lines.flatMap((line) => screen.wrap(line));
  const versions = [
    wrapped(text.tooSmall, text.needs(size(SMALLEST)), text.has(size(screen))),
    wrapped(text.tooSmall, size(SMALLEST)),
  ];
  const lines = versions.find(({ length }) => length <= screen.height) ?? [size(SMALLEST)];
  lines.forEach((line, y) => screen.centered(screen.width, lines.length).center(y, line, BOLD));
}

function drawTitleBar(bar: Window, title: string, scene: Scene, look: Look): void {
  const corner = scene.corner?.();
  const cornerWidth = Math.min(corner ? bar.measure([corner]) + 2 : 0, bar.width - title.length - 2);
  const [, left, right] = bar.columns([1, REST, cornerWidth, 1]);
  left.write(0, 0, [
    [title, look.accent],
    [join(['  ', scene.title?.() ?? '']), PLAIN],
  ]);
  if (corner) right.right(0, [corner]);
}

/** A long message grows upwards, over the scene. */
function drawStatus(area: Window, [message, style]: StyledText): void {
  const lines = area.wrap(message, area.width - 2).slice(0, STATUS_ROWS);
  const [, rows] = area.rows([REST, lines.length]);
  rows.fill();
  lines.forEach((line, y) => rows.center(y, line, style));
}

interface Picture {
  readonly title: string;
  readonly look: Look;
  /** A scene and the overlays above it. */
  readonly visible: readonly Scene[];
  readonly status?: StyledText | null;
}

/** Draws all but the key line, and returns the row for it. A window that is too small has none. */
export function drawScreen(screen: Window, { title, look, visible, status }: Picture): Window | undefined {
  if (isTooSmall(screen)) return void drawTooSmall(screen);
  const [titleBar, middle, keyLine] = screen.rows([1, REST, 1]);
  const [body] = middle.rows([REST, 1]);
  drawTitleBar(titleBar, title, visible[0], look);
  // What lies under an overlay does not answer to the mouse.
  for (const scene of visible) scene.draw(body.onMouse(() => undefined));
  if (status) drawStatus(middle, status);
  return keyLine;
}

/** Draws the bottom line. If it is too long, keys are dropped from the third on, so put the least important there. */
export function drawKeyLine(
  row: Window,
  keys: readonly KeyRow[],
  { look, keymap }: { readonly look: Look; readonly keymap: Keymap },
  press: (input: Input) => void,
): void {
  const isWayOut = ({ on }: KeyRow): number => Number(on[0] === 'quit' || on[0] === 'escape');
  const hints = keys
    .toSorted((a, b) => isWayOut(a) - isWayOut(b))
    .flatMap((key) => {
      const label = key.meaning && key.isOnLine && mainKeysOf(keymap, key.on);
      if (!label) return [];
      const spans: StyledText[] = [
        [`${row.say(label)} `, look.accent],
        [key.meaning ?? '', look.muted],
      ];
      return { key, spans, width: row.measure(spans) };
    });
  const layouts = [3, 2].map((gap) => ({ shown: hints, gap }));
  layouts.push(...hints.map((_, dropped) => ({ shown: hints.toSpliced(2, dropped), gap: 2 })));
  for (const { shown, gap } of layouts) {
    const widths = shown.map((hint) => hint.width);
    const width = sum(widths) + gap * (shown.length - 1);
    if (width < 0 || width > row.width) continue;
    const cells = row.centered(width, 1).columns(widths, gap);
    return shown.forEach(({ key, spans }, index) =>
      cells[index].onClick(() => press(clickOn(keymap, key))).write(0, 0, spans),
    );
  }
}
