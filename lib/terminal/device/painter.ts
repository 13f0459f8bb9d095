import { Cells, type ScreenCell } from '../drawing/cells';
import { glyphWidth, isSimple } from '../drawing/glyphs';
import { channels, colorCode, PLAIN, type Color } from '../drawing/style';
import { paletteIndex, type ColorDepth } from './depth';
import { sequences } from './sequences';

const BRIGHT = 8;
/** Moves down a row and keeps the column, which a newline would not. */
const INDEX = '\x1bD';

/** Turns each frame into as few bytes as it can: it remembers what the terminal shows, and its current style (the pen). */
export class Painter {
  private shown: Cells | null = null;
  private pen = PLAIN;
  private cursor: { x: number; y: number } | null = null;

  constructor(
    private readonly depth: ColorDepth,
    /** What to send for a glyph, where the terminal's font lacks some. */
    private readonly inFont = (glyph: string): string => glyph,
  ) {}

  /** Forgets what the screen shows, so that the next frame erases it and draws everything. */
  forget(): void {
    this.shown = null;
  }

  paint(frame: Cells): string {
    if (this.shown?.width !== frame.width || this.shown.height !== frame.height) this.forget();
    let output = this.shown ? '' : this.resetPen() + sequences.eraseDisplay();
    this.cursor = null;
    this.shown ??= new Cells(frame);
    this.shown.update(frame, (cell) => (output += this.put(cell, frame.width)));
    return output;
  }

  private put(cell: ScreenCell, screenWidth: number): string {
    const { x, y, glyph } = cell;
    const start = this.moveTo(x, y) + this.changePen(cell);
    if (isSimple(glyph)) {
      this.cursor = x + 1 < screenWidth ? { x: x + 1, y } : null;
      return start + this.inFont(glyph);
    }
    // The terminal may find the glyph narrower than we do: blank its cells first, and trust no position after.
    this.cursor = null;
    return start + ' '.repeat(glyphWidth(glyph)) + this.moveTo(x, y) + this.inFont(glyph);
  }

  private moveTo(x: number, y: number): string {
    const { cursor } = this;
    if (cursor?.x === x && cursor.y === y) return '';
    const absolute = sequences.moveTo(x + 1, y + 1);
    if (!cursor || y > cursor.y + 1) return absolute;
    const relative = (y > cursor.y ? INDEX : '') + this.sideways(x - cursor.x);
    return relative.length < absolute.length ? relative : absolute;
  }

  private sideways(cells: number): string {
    if (cells > 0) return sequences.right(cells);
    return cells > -4 ? '\b'.repeat(-cells) : sequences.left(-cells);
  }

  private resetPen(): string {
    this.pen = PLAIN;
    return sequences.styleReset();
  }

  /** Changes only what would be visible in this cell: a space needs just its background. */
  private changePen({ glyph, style }: ScreenCell): string {
    const { pen } = this;
    const isBlank = glyph === ' ' && !style.inverse && !pen.inverse;
    const { fg, bold, dim, inverse } = isBlank ? pen : style;
    const { bg } = style;
    // Attributes are turned off all at once.
    let output = (pen.bold && !bold) || (pen.dim && !dim) || (pen.inverse && !inverse) ? this.resetPen() : '';
    if (bold && !this.pen.bold) output += sequences.bold();
    if (dim && !this.pen.dim) output += sequences.dim();
    if (inverse && !this.pen.inverse) output += sequences.inverse();
    if (colorCode(fg) !== colorCode(this.pen.fg)) output += this.color(fg, false);
    if (colorCode(bg) !== colorCode(this.pen.bg)) output += this.color(bg, true);
    this.pen = { fg, bg, bold, dim, inverse };
    return output;
  }

  private color(color: Color | undefined, background: boolean): string {
    const s = sequences;
    if (this.depth === 'none') return '';
    if (!color) return background ? s.bgDefaultColor() : s.defaultColor();
    if (this.depth === 'true') return (background ? s.bgColor24bits : s.color24bits)(...channels(color.rgb));
    if (this.depth === '256') return (background ? s.bgColor256 : s.color256)(paletteIndex(color.rgb));
    if (color.basic < BRIGHT) return (background ? s.bgDarkColor : s.darkColor)(color.basic);
    return (background ? s.bgBrightColor : s.brightColor)(color.basic - BRIGHT);
  }
}
