import type { Cell, Frame } from './frame';
import { isSimple } from './glyphs';
import { sameStyle } from './style';

export interface Change extends Cell {
  readonly x: number;
  readonly y: number;
}

/** The cells to write to turn `shown` into `next`, in reading order. Without `shown`, all of them. */
export function diffFrames(shown: Frame | null, next: Frame): Change[] {
  const changes: Change[] = [];
  next.rows.forEach((row, y) => {
    // Terminals disagree on the width of emoji, so whatever follows one may have been overdrawn.
    let doubtful = false;
    row.forEach((cell, x) => {
      const old = shown?.rows[y][x];
      const changed = !old || old.glyph !== cell.glyph || !sameStyle(old.style, cell.style);
      if (changed && !isSimple(cell.glyph + (old?.glyph ?? ''))) doubtful = true;
      if ((changed || doubtful) && cell.glyph !== '') changes.push({ ...cell, x, y });
    });
  });
  return changes;
}
