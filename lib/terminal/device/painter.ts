import { diffFrames, type Change } from '../drawing/diff';
import { Frame } from '../drawing/frame';
import { glyphWidth, isSimple } from '../drawing/glyphs';
import { ATTRIBUTES, PLAIN, sameStyle, type Color, type Style } from '../drawing/style';
import type { Binding } from './binding';
import { channels, paletteIndex, type ColorDepth } from './depth';

const BRIGHT = 8;
/** Moves down a row and keeps the column, which a newline would not. */
const INDEX = '\x1bD';

/** Sends each frame in one write, in as few bytes as it can: it remembers the picture and the pen. */
export class Painter {
  private shown: Frame | null = null;
  private pen = PLAIN;
  private cursor: { x: number; y: number } | null = null;

  /** terminal-kit formats slowly, and a frame asks for the same few sequences again and again. */
  private readonly sequences = new Map<string, string>();

  constructor(
    private readonly terminal: Binding,
    private readonly depth: ColorDepth,
    /** What to send for a glyph, where the terminal's font lacks some. */
    private readonly inFont = (glyph: string): string => glyph,
  ) {}

  /** For when the screen may hold anything: the next frame erases it first, in the same write. */
  forget(): void {
    this.shown = null;
  }

  paint(frame: Frame): void {
    if (this.shown?.width !== frame.width || this.shown.height !== frame.height) this.forget();
    let output = this.shown ? '' : this.resetPen() + this.terminal.str.eraseDisplay();
    this.cursor = null;
    for (const change of diffFrames(this.shown ?? new Frame(frame), frame))
      output += this.put(change, frame.width);
    this.shown = frame;
    if (output) this.terminal.raw(output);
  }

  private put(change: Change, screenWidth: number): string {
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
    const { cursor, terminal } = this;
    if (cursor?.x === x && cursor.y === y) return '';
    const absolute = terminal.optimized.moveTo(x + 1, y + 1);
    if (!cursor || y > cursor.y + 1) return absolute;
    const relative = (y > cursor.y ? INDEX : '') + this.sideways(x - cursor.x);
    return relative.length < absolute.length ? relative : absolute;
  }

  private sideways(cells: number): string {
    if (cells > 0) return this.remembered(`right ${cells}`, () => this.terminal.str.right(cells));
    return cells > -4 ? '\b'.repeat(-cells) : this.terminal.str.left(-cells);
  }

  private resetPen(): string {
    this.pen = PLAIN;
    return this.remembered('reset', this.terminal.str.styleReset);
  }

  /** Changes the pen only as far as this cell would show it. */
  private changePen({ glyph, style }: Change): string {
    const blank = glyph === ' ' && !style.inverse && !this.pen.inverse;
    const wanted: Style = blank ? { ...this.pen, bg: style.bg } : style;
    if (sameStyle(this.pen, wanted)) return '';
    let output = ATTRIBUTES.some((name) => this.pen[name] && !wanted[name]) ? this.resetPen() : '';
    for (const name of ATTRIBUTES)
      if (wanted[name] && !this.pen[name]) output += this.remembered(name, this.terminal.str[name]);
    if (wanted.fg !== this.pen.fg) output += this.color(wanted.fg, false);
    if (wanted.bg !== this.pen.bg) output += this.color(wanted.bg, true);
    this.pen = wanted;
    return output;
  }

  private remembered(key: string, make: () => string): string {
    const sequence = this.sequences.get(key) ?? make();
    this.sequences.set(key, sequence);
    return sequence;
  }

  private color(color: Color | undefined, background: boolean): string {
    return this.remembered(`${color?.rgb} ${color?.basic} ${background}`, () =>
      this.formatColor(color, background),
    );
  }

  private formatColor(color: Color | undefined, background: boolean): string {
    const { str, optimized } = this.terminal;
    if (this.depth === 'none') return '';
    if (!color) return background ? str.bgDefaultColor() : str.defaultColor();
    if (this.depth === 'true') {
      return (background ? optimized.bgColor24bits : optimized.color24bits)(...channels(color.rgb));
    }
    if (this.depth === '256') return (background ? str.bgColor256 : str.color256)(paletteIndex(color.rgb));
    if (color.basic < BRIGHT) return (background ? str.bgDarkColor : str.darkColor)(color.basic);
    return (background ? str.bgBrightColor : str.brightColor)(color.basic - BRIGHT);
  }
}
