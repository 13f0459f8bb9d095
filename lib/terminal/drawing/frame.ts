import type { MouseAction } from './input';
import { PLAIN, type Style } from './style';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface ScreenCell {
  /** Empty for the right half of a wide glyph. */
  readonly glyph: string;
  readonly style: Style;
}

/** An area that answers to the mouse. `respond` gets coordinates relative to the area. */
export interface MouseArea extends Size {
  readonly left: number;
  readonly top: number;
  respond(action: MouseAction, x: number, y: number): void;
}

const BLANK: ScreenCell = { glyph: ' ', style: PLAIN };

/** One whole picture of the screen. */
export class Frame implements Size {
  readonly width: number;
  readonly height: number;
  readonly rows: ScreenCell[][];
  /** How many times something was drawn outside its window, and so dropped. A sound layout leaves it at 0. */
  strays = 0;
  /** Recorded while drawing, so the later ones lie on top. */
  readonly mouseAreas: MouseArea[] = [];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.rows = Array.from({ length: height }, () => Array<ScreenCell>(width).fill(BLANK));
  }

  put(x: number, y: number, glyph: string, width: number, style: Style): void {
    const row = this.rows[y];
    // Half a wide glyph cannot be shown, so covering one half blanks the other.
    if (row[x].glyph === '') row[x - 1] = { ...row[x - 1], glyph: ' ' };
    if (row[x + width]?.glyph === '') row[x + width] = { ...row[x + width], glyph: ' ' };
    // A space shows only its background; forgetting the rest keeps it out of the diff.
    if (glyph !== ' ' || style.inverse) row[x] = { glyph, style };
    else row[x] = style.bg ? { glyph, style: { bg: style.bg } } : BLANK;
    if (width === 2) row[x + 1] = { glyph: '', style };
  }

  /** Puts `length` spaces. */
  clear(x: number, y: number, length: number, style: Style): void {
    if (length === 0) return;
    this.put(x, y, ' ', 1, style);
    this.put(x + length - 1, y, ' ', 1, style);
    this.rows[y].fill(this.rows[y][x], x, x + length);
  }

  /** Hands a mouse event to the topmost area under it. */
  point(action: MouseAction, x: number, y: number): void {
    const area = this.mouseAreas.findLast(
      ({ left, top, width, height }) => x >= left && x < left + width && y >= top && y < top + height,
    );
    area?.respond(action, x - area.left, y - area.top);
  }

  toString(): string {
    return this.rows
      .map(
        (row) =>
          `${row
            .map(({ glyph }) => glyph)
            .join('')
            .trimEnd()}\n`,
      )
      .join('');
  }
}
