import type { Size } from '../../screen/frame';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import { menusText as text } from '../../text/menus';
import { join, type Wording } from '../../text/text';
import type { KeyHint } from '../../ui/keymap';
import type { Look } from '../../ui/theme';
import type { Scene } from './scene';

const SMALLEST: Size = { width: 80, height: 24 };
const STATUS_ROWS = 4;

export const isTooSmall = ({ width, height }: Size): boolean =>
  width < SMALLEST.width || height < SMALLEST.height;

export function drawTooSmall(screen: Window): void {
  const size = ({ width, height }: Size): string => `${width}x${height}`;
  const wrapped = (...lines: Wording[]): string[] => lines.flatMap((line) => screen.wrap(line));
  const versions = [
    wrapped(text.tooSmall, text.needs(size(SMALLEST)), text.has(size(screen))),
    wrapped(text.tooSmall, size(SMALLEST)),
  ];
  const lines = versions.find(({ length }) => length <= screen.height) ?? [size(SMALLEST)];
  lines.forEach((line, y) => screen.centered(screen.width, lines.length).center(y, line, BOLD));
}

export function drawTitleBar(screen: Window, title: string, scene: Scene, look: Look): void {
  const bar = screen.sub(1, 0, screen.width - 2, 1);
  const corner = scene.corner?.();
  const left = bar.sub(0, 0, Math.max(title.length, bar.width - (corner ? bar.measure([corner]) + 2 : 0)));
  left.write(0, 0, [
    [title, look.accent],
    [join(['  ', scene.title?.() ?? '']), PLAIN],
  ]);
  if (corner) bar.sub(left.width, 0).right(0, [corner]);
}

/** A long message grows upwards, over the scene. */
export function drawStatus(screen: Window, [message, style]: Span): void {
  const lines = screen.wrap(message, screen.width - 2).slice(0, STATUS_ROWS);
  const rows = screen.sub(0, screen.height - 1 - lines.length, screen.width, lines.length).fill();
  lines.forEach((line, y) => rows.center(y, line, style));
}

/** If the keys do not fit even when set close, those after the first two go: a scene puts there what it can spare. */
export function drawKeyLine(screen: Window, hints: readonly KeyHint[], look: Look): void {
  const line = (shown: readonly KeyHint[], gap: number): Span[] =>
    shown.flatMap(([key, meaning], index): Span[] => [
      [join([' '.repeat(index && gap), key, ' ']), look.accent],
      [meaning, look.muted],
    ]);
  const candidates = [
    line(hints, 3),
    line(hints, 2),
    ...hints.map((_, dropped) => line(hints.toSpliced(2, dropped), 1)),
  ];
  screen.center(
    screen.height - 1,
    candidates.find((spans) => screen.measure(spans) <= screen.width - 2) ?? [],
  );
}
