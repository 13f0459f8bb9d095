import { isSimple } from './glyphs';
import { PLAIN, sameStyle, type Style } from './style';

export type MouseAction = 'point' | 'click' | 'right-click' | 'wheel-up' | 'wheel-down';

export type InputEvent =
  /** The character that the key types, or a name such as `left` or `ctrl-s`. */
  | { readonly type: 'key'; readonly key: string }
  | { readonly type: 'paste'; readonly text: string }
  /** At a cell of the screen, from 0 at the top left. */
  | { readonly type: 'mouse'; readonly action: MouseAction; readonly x: number; readonly y: number }
  /** The screen needs a whole frame: it was resized, wiped, or given back after Ctrl-Z. */
  | { readonly type: 'resize' };

/** 1 for the wheel turned down, -1 for up, and 0 for any other action. */
export const wheelSteps = (action: MouseAction): number =>
  Number(action === 'wheel-down') - Number(action === 'wheel-up');

export interface CellChange extends ScreenCell {
  readonly x: number;
  readonly y: number;
}

/** The cells to write to turn `shown` into `next`, of the same size, in reading order. */
export function diffFrames(shown: Frame, next: Frame): CellChange[] {
  const changes: CellChange[] = [];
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
    const lines = this.rows.map((row) => row.map(({ glyph }) => glyph).join(''));
    return lines.map((line) => `${line.trimEnd()}\n`).join('');
  }
}
