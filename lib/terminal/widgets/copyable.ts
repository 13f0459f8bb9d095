import { range } from '../../basics';
import type { Window } from '../drawing/window';
import type { Look } from './theme';

/** Draws a line of ASCII with no border round it, so that it can be selected. An ellipsis ends one that does not fit. */
export function drawToCopy(window: Window, line: string, look: Look): void {
  const { width, height } = window;
  if (line.length + 2 <= width) return window.write(2, 0, line, look.accent);
  for (const y of range(Math.min(height, Math.ceil(line.length / width))))
    window.write(0, y, line.slice(y * width, y === height - 1 ? undefined : (y + 1) * width), look.accent);
}
