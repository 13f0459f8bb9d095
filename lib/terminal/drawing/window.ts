import { localizeForScreen, say, type Locale, type Wording } from '../../basics';
import type { Rectangle, Size } from './cells';
import { wheelSteps, type Frame, type MouseArea } from './frame';
import { bounded, glyphsOf, glyphWidth, isSimple, textWidth, truncate, wrap } from './glyphs';
import { BOLD, PLAIN, type Style } from './style';

/** A size that takes an equal share of whatever the fixed ones leave. */
export const REST = Infinity;

/** From this width on, a scene has room for things side by side. */
const WIDE = 80;

export const isNarrow = ({ width }: Size): boolean => width < WIDE;

/** Cuts `total` cells into `sizes` with a gap between them, and makes each part from its start and its length. */
export function split<T>(
  total: number,
  sizes: readonly number[],
  gap: number,
  partAt: (start: number, size: number) => T,
): T[] {
  let spare = total - gap * (sizes.length - 1);
  let sharers = 0;
  for (const size of sizes) {
    if (size === REST) sharers++;
    else spare -= size;
  }
  let next = 0;
  return sizes.map((wanted) => {
    const start = next;
    const size = wanted === REST ? Math.floor(spare / sharers) : wanted;
    next += size + gap;
    return partAt(start, size);
  });
}

export type StyledText = readonly [Wording, Style];
/** One line, in one style or several. */
export type Content = Wording | readonly StyledText[];

const partsOf = (content: Content, style: Style): readonly StyledText[] =>
  Array.isArray(content) ? content : [[content as Wording, style]];

/** A rectangle of a frame with its own origin, as in ncurses. Nothing drawn in it can leave it. */
export class Window implements Rectangle {
  private constructor(
    private readonly frame: Frame,
    readonly locale: Locale,
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  static over(frame: Frame, locale: Locale): Window {
    return new Window(frame, locale, 0, 0, frame.width, frame.height);
  }

  /** Whether the whole screen is narrow, not just this part of it. */
  get isNarrow(): boolean {
    return isNarrow(this.frame);
  }

  sub(x: number, y: number, width = this.width - x, height = this.height - y): Window {
    const inside = Math.min(x, y, width, height, this.width - x - width, this.height - y - height) >= 0;
    if (inside) return new Window(this.frame, this.locale, this.left + x, this.top + y, width, height);
    this.frame.strays++;
    return this.sub(0, 0, 0, 0);
  }

  centered(width: number, height: number): Window {
    return this.sub((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** Like `centered`, but shrunk if necessary to fit in this window. */
  upTo(width: number, height: number): Window {
    return this.centered(Math.min(width, this.width), Math.min(height, this.height));
  }

  /** Side by side, from the left. */
  columns(widths: readonly number[], gap = 0): Window[] {
    return split(this.width, widths, gap, (x, width) => this.sub(x, 0, width));
  }

  /** One under another, from the top. */
  rows(heights: readonly number[], gap = 0): Window[] {
    return split(this.height, heights, gap, (y, height) => this.sub(0, y, this.width, height));
  }

  row(y: number): Window {
    return this.sub(0, y, this.width, 1);
  }

  onMouse(respond: MouseArea['respond']): this {
    const { left, top, width, height } = this;
    this.frame.mouseAreas.push({ left, top, width, height, respond });
    return this;
  }

  onClick(action: () => void): this {
    return this.onMouse((what) => what === 'click' && action());
  }

  /** Takes the wheel, and leaves all else to the areas under this one. */
  onWheel(scroll: (steps: number) => void): void {
    const { left, top, width, height } = this;
    const respond: MouseArea['respond'] = (action) => scroll(wheelSteps(action));
    this.frame.mouseAreas.push({ left, top, width, height, respond, isForWheel: true });
  }

  /** Marks this row as the one in which `value` is being typed. */
  takesText(label: Wording, value: string, placeholder = ''): void {
    const { left, top, width, height } = this;
    this.frame.entry = { left, top, width, height, label: this.say(label), value, placeholder };
  }

  /** What has been drawn here so far takes no more clicks, and no field takes text. */
  disable(): this {
    this.frame.entry = undefined;
    return this.onMouse(() => undefined);
  }

  say(wording: Wording): string {
    const text = say(wording, this.locale.language);
    return bounded(this.isReady(text) ? text : localizeForScreen(wording, this.locale));
  }

  /** `wording`, cut short with an ellipsis if it is wider than `width`. */
  fit(wording: Wording, width: number): string {
    return truncate(this.say(wording), width, this.say('…'));
  }

  measure(content: Content): number {
    return partsOf(content, PLAIN).reduce((width, [wording]) => width + textWidth(this.say(wording)), 0);
  }

  wrap(wording: Wording, width = this.width): string[] {
    return wrap(this.say(wording), width);
  }

  /** Text without a background of its own keeps the one that is already there. */
  write(x: number, y: number, content: Content, style = PLAIN): void {
    if (x < 0 || x > this.width || y < 0 || y >= this.height) {
      this.frame.strays++;
      return;
    }
    if (!Array.isArray(content)) this.writePart(x, y, content as Wording, style);
    else content.reduce((column, part) => this.writePart(column, y, part[0], part[1]), x);
  }

  center(y: number, content: Content, style = PLAIN): void {
    this.write(Math.max(0, (this.width - this.measure(content)) >> 1), y, content, style);
  }

  right(y: number, content: Content, style = PLAIN): void {
    this.write(Math.max(0, this.width - this.measure(content)), y, content, style);
  }

  /** Writes wrapped text, cut short at the bottom of the window, and returns the row after it. */
  paragraph(y: number, wording: Wording, style = PLAIN): number {
    const whole = this.wrap(wording);
    const lines = whole.slice(0, Math.max(0, this.height - y));
    if (lines.length > 0 && lines.length < whole.length)
      lines[lines.length - 1] = whole.slice(lines.length - 1).join(' ');
    lines.forEach((line, index) => this.write(0, y + index, line, style));
    return y + lines.length;
  }

  fill(style = PLAIN): this {
    this.frame.clear(this, style);
    return this;
  }

  /** Shows what another window of the same size shows, which is faster than drawing it again. Its text must be simple. */
  copyFrom(source: Window): void {
    if (source.width === this.width && source.height === this.height)
      this.frame.copy(source, this.left, this.top);
    else this.frame.strays++;
  }

  /** Clears the window, draws a border, and returns the inside with a margin of one cell at each side. */
  box(title: Wording, border: Style): Window {
    const rule = '─'.repeat(Math.max(0, this.width - 2));
    // What the box hides can no longer be clicked.
    this.fill().onMouse(() => undefined);
    this.write(0, 0, `╭${rule}╮`, border);
    for (let y = 1; y < this.height - 1; y++) {
      this.write(0, y, '│', border);
      this.write(this.width - 1, y, '│', border);
    }
    this.write(0, this.height - 1, `╰${rule}╯`, border);
    if (title) this.write(2, 0, ` ${this.fit(title, this.width - 6)} `, BOLD);
    return this.sub(2, 1, this.width - 4, this.height - 2);
  }

  /** A box beside a board. Under one, on a narrow screen, there is room only for its top line. */
  panel(title: Wording, border: Style): Window {
    if (!this.isNarrow) return this.box(title, border);
    this.fill().onMouse(() => undefined);
    this.write(0, 0, '─'.repeat(this.width), border);
    if (title) this.write(1, 0, ` ${this.fit(title, this.width - 4)} `, BOLD);
    return this.sub(1, 1, this.width - 2);
  }

  /** Nearly all of a frame is text that needs no cleaning, and has one cell for each character. */
  private isReady(text: string): boolean {
    return !this.locale.ascii && isSimple(text);
  }

  /** Returns the column after the text. */
  private writePart(x: number, y: number, wording: Wording, style: Style): number {
    const { frame, left, top } = this;
    const text = say(wording, this.locale.language);
    if (text.length <= this.width - x && this.isReady(text)) {
      frame.putSimple(left + x, top + y, text, style);
      return x + text.length;
    }
    let column = x;
    for (const glyph of glyphsOf(this.fit(wording, this.width - x))) {
      const width = glyphWidth(glyph);
      if (width > 0) frame.put(left + column, top + y, glyph, width, style);
      column += width;
    }
    return column;
  }
}
