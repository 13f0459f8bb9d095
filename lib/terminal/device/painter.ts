import { diffFrames, Frame, type CellChange } from '../drawing/frame';
import { glyphWidth, isSimple } from '../drawing/glyphs';
import { ATTRIBUTES, channels, PLAIN, sameStyle, type Color, type Style } from '../drawing/style';
import { paletteIndex, type ColorDepth } from './depth';
import { sequences } from './sequences';

const BRIGHT = 8;
/** Moves down a row and keeps the column, which a newline would not. */
const INDEX = '\x1bD';

/** Turns each frame into as few bytes as it can: it remembers what the terminal shows, and its current style (the pen). */
export class Painter {
  private shown: Frame | null = null;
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

  paint(frame: Frame): string {
    if (this.shown?.width !== frame.width || this.shown.height !== frame.height) this.forget();
    let output = this.shown ? '' : this.resetPen() + sequences.eraseDisplay();
    this.cursor = null;
    for (const change of diffFrames(this.shown ?? new Frame(frame), frame))
      output += this.put(change, frame.width);
    this.shown = frame;
    return output;
  }

  private put(change: CellChange, screenWidth: number): string {
    const { x, y, glyph } = change;
    const start = this.moveTo(x, y) + this.changePen(change);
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
  private changePen({ glyph, style }: CellChange): string {
    const blank = glyph === ' ' && !style.inverse && !this.pen.inverse;
    const wanted: Style = blank ? { ...this.pen, bg: style.bg } : style;
    if (sameStyle(this.pen, wanted)) return '';
    let output = ATTRIBUTES.some((name) => this.pen[name] && !wanted[name]) ? this.resetPen() : '';
    for (const name of ATTRIBUTES) if (wanted[name] && !this.pen[name]) output += sequences[name]();
    if (wanted.fg !== this.pen.fg) output += this.color(wanted.fg, false);
    if (wanted.bg !== this.pen.bg) output += this.color(wanted.bg, true);
    this.pen = wanted;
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
