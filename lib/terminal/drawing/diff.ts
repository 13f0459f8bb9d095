import type { Frame, ScreenCell } from './frame';
import { isSimple } from './glyphs';
import { sameStyle } from './style';

export interface Change extends ScreenCell {
  readonly x: number;
  readonly y: number;
}

/** The cells to write to turn `shown` into `next`, of the same size, in reading order. */
export function diffFrames(shown: Frame, next: Frame): Change[] {
  const changes: Change[] = [];
  for (let y = 0; y < next.height; y++) {
    const [before, after] = [shown.rows[y], next.rows[y]];
    // Terminals disagree on the width of emoji, so whatever follows one may have been overdrawn.
    let doubtful = false;
    for (let x = 0; x < next.width; x++) {
      const old = before[x];
      // Most cells are the one shared blank.
      if (old === after[x] && !doubtful) continue;
      const { glyph, style } = after[x];
      const changed = old.glyph !== glyph || !sameStyle(old.style, style);
      doubtful ||= changed && !(isSimple(glyph) && isSimple(old.glyph));
      if ((changed || doubtful) && glyph !== '') changes.push({ glyph, style, x, y });
    }
  }
  return changes;
}
