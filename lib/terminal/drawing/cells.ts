import { range } from '../../basics';
import { isSimple } from './glyphs';
import { colorCode, colorOfCode, type Style } from './style';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Size {
  readonly left: number;
  readonly top: number;
}

export interface ScreenCell {
  /** Empty for the right half of a wide glyph. */
  readonly glyph: string;
  readonly style: Style;
  readonly x: number;
  readonly y: number;
}

/** A cell is three numbers: its glyph's code with its attributes, and its two colours. A blank cell is all zeros. */
const [INK, BACKGROUND, NUMBERS_IN_A_CELL] = [1, 2, 3];
const [CODE, BOLD, DIM, INVERSE] = [0xffff, 1 << 16, 1 << 17, 1 << 18];
/** The code of a glyph that `isSimple` is its character's, except for a space. These are the other codes. */
const [SPACE, RIGHT_HALF, COMPLEX] = [0, 1, 2];
const SPACE_CHARACTER = 32;

/** The memory of the cells that were last discarded. */
let spare: Int32Array | undefined;

const attributesOf = ({ bold, dim, inverse }: Style): number =>
  (bold ? BOLD : 0) | (dim ? DIM : 0) | (inverse ? INVERSE : 0);

/**
 * A rectangle of glyphs and their styles. They are kept as numbers, since the club draws a thousand screens, and an
 * object for each cell would keep the garbage collector busy.
 */
export class Cells implements Size {
  readonly width: number;
  readonly height: number;
  private readonly numbers: Int32Array;
  /** The glyph of each `COMPLEX` cell, by the cell's place in `numbers`. */
  private readonly complex = new Map<number, string>();

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    const length = width * height * NUMBERS_IN_A_CELL;
    this.numbers = spare?.length === length ? spare.fill(0) : new Int32Array(length);
    spare = undefined;
  }

  get rows(): ScreenCell[][] {
    return range(this.height).map((y) => range(this.width).map((x) => this.cell(x, y)));
  }

  /** Puts a text that `isSimple`. Without a background of its own, it keeps the one that is already there. */
  putSimple(x: number, y: number, text: string, style: Style): void {
    const { numbers } = this;
    const attributes = attributesOf(style);
    const ink = colorCode(style.fg);
    const background = colorCode(style.bg);
    const { length } = text;
    let place = this.free(x, y, length);
    for (let index = 0; index < length; index++, place += NUMBERS_IN_A_CELL) {
      // Texts come in so many inner forms that V8 would look the method up anew for each character.
      const character = String.prototype.charCodeAt.call(text, index);
      const code = character === SPACE_CHARACTER ? SPACE : character;
      // A space shows only its background; forgetting the rest keeps it out of the changes.
      const isInked = code !== SPACE || (attributes & INVERSE) > 0;
      numbers[place] = isInked ? code | attributes : SPACE;
      numbers[place + INK] = isInked ? ink : 0;
      if (background) numbers[place + BACKGROUND] = background;
    }
  }

  /** The same for any one glyph, of one or two cells. */
  put(x: number, y: number, glyph: string, width: number, style: Style): void {
    if (isSimple(glyph)) return this.putSimple(x, y, glyph, style);
    const place = this.free(x, y, width);
    const colors = [colorCode(style.fg), colorCode(style.bg) || this.numbers[place + BACKGROUND]];
    this.numbers.set([COMPLEX | attributesOf(style), ...colors], place);
    if (width === 2)
      this.numbers.set([RIGHT_HALF | attributesOf(style), ...colors], place + NUMBERS_IN_A_CELL);
    this.complex.set(place, glyph);
  }

  /** Puts a rectangle of spaces. */
  clear({ left, top, width, height }: Rectangle, style: Style): void {
    const { numbers } = this;
    const space = style.inverse ? SPACE | attributesOf(style) : SPACE;
    const ink = style.inverse ? colorCode(style.fg) : 0;
    const background = colorCode(style.bg);
    for (let y = top; y < top + height; y++) {
      for (let x = 0, place = this.free(left, y, width); x < width; x++, place += NUMBERS_IN_A_CELL) {
        numbers[place] = space;
        numbers[place + INK] = ink;
        numbers[place + BACKGROUND] = background;
      }
    }
  }

  /** Copies a rectangle that holds only simple glyphs to `left` and `top`. */
  copy(source: Rectangle, left: number, top: number): void {
    const { numbers } = this;
    const length = source.width * NUMBERS_IN_A_CELL;
    for (let y = 0; y < source.height; y++) {
      const from = this.placeOf(source.left, source.top + y);
      const to = this.free(left, top + y, source.width);
      for (let index = 0; index < length; index++) numbers[to + index] = numbers[from + index];
    }
  }

  /** Becomes the same as `next`, of the same size, and gives `write` each cell that a terminal needs, in reading order. */
  update(next: Cells, write: (cell: ScreenCell) => void): void {
    const before = this.numbers;
    const after = next.numbers;
    for (let y = 0, place = 0; y < this.height; y++) {
      // Terminals disagree on the width of emoji, so whatever follows one may have been overdrawn.
      let doubtful = false;
      for (let x = 0; x < this.width; x++, place += NUMBERS_IN_A_CELL) {
        const code = after[place] & CODE;
        const changed =
          before[place] !== after[place] ||
          before[place + INK] !== after[place + INK] ||
          before[place + BACKGROUND] !== after[place + BACKGROUND] ||
          (code === COMPLEX && this.complex.get(place) !== next.complex.get(place));
        doubtful ||= changed && (code === COMPLEX || (before[place] & CODE) === COMPLEX);
        if ((changed || doubtful) && code !== RIGHT_HALF) write(next.cell(x, y));
      }
    }
    before.set(after);
    next.complex.forEach((glyph, place) => this.complex.set(place, glyph));
  }

  /** Gives the memory to the next frame, since a new array for each would soon start a full garbage collection. */
  discard(): void {
    spare = this.numbers;
  }

  toString(): string {
    const lines = this.rows.map((row) => row.map(({ glyph }) => glyph).join(''));
    return lines.map((line) => `${line.trimEnd()}\n`).join('');
  }

  private cell(x: number, y: number): ScreenCell {
    const { numbers } = this;
    const place = this.placeOf(x, y);
    const style = {
      fg: colorOfCode(numbers[place + INK]),
      bg: colorOfCode(numbers[place + BACKGROUND]),
      bold: (numbers[place] & BOLD) > 0,
      dim: (numbers[place] & DIM) > 0,
      inverse: (numbers[place] & INVERSE) > 0,
    };
    return { glyph: this.glyphAt(place), style, x, y };
  }

  private glyphAt(place: number): string {
    const code = this.numbers[place] & CODE;
    if (code === COMPLEX) return this.complex.get(place) ?? '';
    return code === RIGHT_HALF ? '' : code === SPACE ? ' ' : String.fromCharCode(code);
  }

  private placeOf(x: number, y: number): number {
    return (y * this.width + x) * NUMBERS_IN_A_CELL;
  }

  /**
   * Returns the place of `width` cells that are about to be covered. Half a wide glyph cannot be shown, so a half that
   * lies just outside them is blanked.
   */
  private free(x: number, y: number, width: number): number {
    const { numbers } = this;
    const start = this.placeOf(x, y);
    const end = this.placeOf(x + width, y);
    if (width === 0) return start;
    if ((numbers[start] & CODE) === RIGHT_HALF) numbers[start - NUMBERS_IN_A_CELL] &= ~CODE;
    if (x + width < this.width && (numbers[end] & CODE) === RIGHT_HALF) numbers[end] &= ~CODE;
    return start;
  }
}
