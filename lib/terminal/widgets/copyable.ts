import { range, type Wording } from '../../basics';
import { PLAIN } from '../drawing/style';
import type { Window } from '../drawing/window';
import type { Look } from './theme';

/** Draws a message in the middle of an area that is otherwise empty. */
export function drawCentered(window: Window, message: Wording, style = PLAIN): void {
  const lines = window.wrap(message, window.width - 4).slice(0, window.height);
  lines.forEach((line, y) => window.centered(window.width, lines.length).center(y, line, style));
}

/** Draws a line of ASCII with no border round it, so that it can be selected. An ellipsis ends one that does not fit. */
export function drawToCopy(window: Window, line: string, look: Look): void {
  const { width, height } = window;
  if (line.length + 2 <= width) return window.write(2, 0, line, look.accent);
  for (const y of range(Math.min(height, Math.ceil(line.length / width))))
    window.write(0, y, line.slice(y * width, y === height - 1 ? undefined : (y + 1) * width), look.accent);
}
