// The parts of every screen: the title bar, the scene, the status line and the keys.
import { clamp, present, type Wording } from '../../basics';
import type { Size } from '../drawing/cells';
import { textWidth } from '../drawing/glyphs';
import { BOLD, PLAIN } from '../drawing/style';
import { REST, type StyledText, type Window } from '../drawing/window';
import { keyRowsOf } from './key-line';
import type { Scene } from './scene';
import { widgetsText as text } from './text';
import type { Look } from './theme';

const SMALLEST: Size = { width: 40, height: 24 };
/** A scene can count on this many rows. */
const LEAST_BODY = 17;
const STATUS_ROWS = { wide: 4, narrow: 8 };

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

/** As many whole parts of a heading such as `rated · 6x7 grid, 5 min` as fit, from the first. That may be none. */
function firstParts(heading: string, width: number): string {
  const starts = [...heading.matchAll(/ [·-] |, |: |$/g)].map(({ index }) => heading.slice(0, index));
  return starts.findLast((start) => textWidth(start) <= width) ?? '';
}

/** The corner has the first claim on the room, then the scene's title, then the program's. Returns whether all fitted. */
function drawTitleBar(bar: Window, title: string, scene: Scene, look: Look): boolean {
  const line = bar.sub(1, 0, bar.width - 2);
  const [corner, style] = scene.corner?.() ?? ['', PLAIN];
  const wanted = [corner, scene.title?.() ?? '', title].map((words) => line.say(words));
  let room = line.width;
  const [right, own, name] = wanted.map((words) => {
    const shown = firstParts(words, room);
    if (shown) room -= textWidth(shown) + 2;
    return shown;
  });
  line.write(0, 0, present<StyledText>(name !== '' && [`${name}${own && '  '}`, look.accent], [own, PLAIN]));
  line.right(0, right, style);
  return right === wanted[0] && own === wanted[1];
}

interface Picture {
  readonly title: string;
  readonly look: Look;
  /** A scene and the overlays above it. */
  readonly visible: readonly Scene[];
  readonly status?: StyledText | null;
}

export interface Foot {
  readonly keys: Window;
  /** Whether the title bar has left something out. */
  readonly isTitleShortened: boolean;
}

/** Draws all but the keys, and returns the rows for them. A window that is too small has none. */
export function drawScreen(screen: Window, { title, look, visible, status }: Picture): Foot | undefined {
  if (isTooSmall(screen)) return void drawTooSmall(screen);
  const [titleBar, middle, keys] = screen.rows([1, REST, keyRowsOf(screen)]);
  const most = screen.isNarrow ? STATUS_ROWS.narrow : STATUS_ROWS.wide;
  const lines = status ? middle.wrap(status[0], middle.width - 2).slice(0, most) : [];
  // On a narrow screen long messages are usual, so the scene makes room for them. Otherwise they cover its last rows.
  const reserved = screen.isNarrow ? clamp(lines.length, 2, middle.height - LEAST_BODY) : 1;
  const [body] = middle.rows([REST, reserved]);
  const isTitleShortened = !drawTitleBar(titleBar, title, visible[0], look);
  for (const scene of visible) scene.draw(body.disable());
  const [, rows] = middle.rows([REST, Math.max(lines.length, reserved)]);
  if (status) lines.forEach((line, y) => rows.row(y).fill().center(0, line, status[1]));
  return { keys, isTitleShortened };
}
