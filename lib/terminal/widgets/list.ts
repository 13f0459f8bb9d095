import { clamp, wrapAround, type Wording } from '../../basics';
import { wheelSteps, type MouseAction } from '../drawing/frame';
import { BOLD, PLAIN } from '../drawing/style';
import type { Content, Window } from '../drawing/window';
import { directionOf, onKey, unlisted, type KeyRow } from './key-table';
import type { Input } from './keymap';
import { keysText } from './text';
import type { Look } from './theme';

interface ListOptions<T> {
  /** What Enter and a click do. */
  open?(item: T): void;
  /** For a list that changes while it is shown: the selection then stays on its item, wherever that moves to. */
  identify?(item: T): unknown;
  /** Leaves the selection alone when the mouse only passes over the list. */
  readonly ignoresPointing?: boolean;
  /** Spares a list whose items are slow to make from making them for its keys too. */
  readonly isNeverEmpty?: boolean;
}

interface ListLayout<T> {
  heightOf?(item: T): number;
  readonly gap?: number;
  /** The box round the list, whose border shows that more items follow. */
  readonly box?: Window;
}

/** Items of which one is selected, by keys or the mouse. It scrolls to keep that one in sight. */
export class List<T> {
  private position = 0;
  private identity: unknown;
  private first = 0;

  constructor(
    private readonly shell: { readonly look: Look },
    private readonly items: () => readonly T[],
    private readonly options: ListOptions<T> = {},
  ) {}

  /** -1 for none, so that Enter does nothing until an arrow is pressed. */
  get index(): number {
    return this.indexIn(this.items());
  }

  get selected(): T | undefined {
    return this.items()[this.index];
  }

  select(index: number, items = this.items()): void {
    this.position = index;
    this.identity = items[index] && this.options.identify?.(items[index]);
  }

  /** The keys that move the selection. Steps go round at the ends. */
  keys(): KeyRow[] {
    const step = (input: Input): void => {
      const { length } = this.items();
      this.select(
        directionOf(input) > 0 ? (this.index + 1) % length : wrapAround(Math.max(this.index, 0) - 1, length),
      );
    };
    if (!this.options.isNeverEmpty && this.items().length === 0) return [];
    return [
      onKey('down up', keysText.choose, step),
      unlisted('next previous', step),
      unlisted('first last', ({ command }) => this.select(command === 'first' ? 0 : this.items().length - 1)),
    ];
  }

  /** Opens the selected item, and tells whether there is one. */
  readonly open = (): boolean => {
    const { selected } = this;
    if (selected !== undefined) this.options.open?.(selected);
    return selected !== undefined;
  };

  draw(
    window: Window,
    drawItem: (area: Window, item: T, isSelected: boolean, index: number) => void,
    { heightOf = () => 1, gap = 0, box }: ListLayout<T> = {},
  ): void {
    const items = this.items();
    if (this.options.identify && this.indexIn(items) < 0) this.select(0, items);
    const selected = this.indexIn(items);
    /** The first item of the fullest page that ends with `last`. */
    const pageStart = (last: number): number => {
      let [start, room] = [last + 1, window.height + gap];
      while (start > 0 && (room -= heightOf(items[start - 1]) + gap) >= 0) start--;
      return start;
    };
    const latestStart = Math.min(selected, pageStart(items.length - 1));
    this.first = Math.max(0, pageStart(selected), Math.min(this.first, latestStart));
    let index = this.first;
    for (let y = 0; index < items.length && y + heightOf(items[index]) <= window.height; index++) {
      const area = window.sub(0, y, window.width, heightOf(items[index]));
      window
        .sub(0, y, window.width, Math.min(area.height + gap, window.height - y))
        .onMouse(this.point.bind(this, index));
      drawItem(area, items[index], index === selected, index);
      y += area.height + gap;
    }
    if (box && index < items.length) markMore(box, this.shell.look, () => this.select(index));
  }

  private indexIn(items: readonly T[]): number {
    const { identify } = this.options;
    return identify
      ? items.findIndex((item) => identify(item) === this.identity)
      : Math.min(this.position, items.length - 1);
  }

  private point(index: number, action: MouseAction): void {
    const steps = wheelSteps(action);
    if (steps) this.select(clamp(this.index + steps, 0, this.items().length - 1));
    else if (action === 'click' || !this.options.ignoresPointing) this.select(index);
    if (action === 'click') this.open();
  }
}

/** A click on the bottom border does `showMore`. */
function markMore(box: Window, look: Look, showMore: () => void): void {
  box
    .row(box.height - 1)
    .onClick(showMore)
    .write(box.width - 4, 0, '▼', look.accent);
}

/** With so many rows, a list on a phone scrolls rather than close up. */
const TALL = 24;

/** 1 if a narrow screen has room for a blank row between so many items, which makes each easier to tap. */
export const fingerGap = (area: Window, items: number, otherRows: number): number =>
  Number(area.isNarrow && 2 * items - 1 + otherRows <= area.height);

/** The same for a list that can scroll. */
export const scrollingGap = (area: Window, items: number, otherRows: number): number =>
  Number(area.isNarrow && area.height >= TALL) || fingerGap(area, items, otherRows);

/** Draws an item's label, wrapped, after the mark that shows the selected one. */
export function drawMarked(
  area: Window,
  label: Wording,
  isSelected: boolean,
  look: Look,
  usual = PLAIN,
): void {
  if (isSelected) area.write(0, 0, '►', look.accent);
  area.sub(2, 0).paragraph(0, label, isSelected ? BOLD : usual);
}

/** A line of text, or a function that draws one. */
export type ScrolledRow = Content | ((row: Window) => void);

/** A box of text that may not all fit. The arrows and the wheel scroll it, and a click on its upper or lower half. */
export class Scroller {
  private first = 0;
  private hidden = 0;
  private page = 1;

  keys(): KeyRow[] {
    if (this.hidden === 0) return [];
    return [
      onKey('down up', keysText.scroll, (input) => this.scroll(directionOf(input))),
      unlisted('pageup pagedown', ({ key }) => this.scroll(key === 'pageup' ? -this.page : this.page)),
    ];
  }

  draw(window: Window, lines: readonly ScrolledRow[], look: Look, title: Wording = ''): void {
    const inside = window.box(title, look.muted);
    const page = (this.page = Math.max(1, inside.height - 1));
    this.hidden = Math.max(0, lines.length - inside.height);
    this.scroll(0);
    inside.onMouse((action, _, y) => action === 'click' && this.scroll(2 * y < inside.height ? -page : page));
    lines
      .slice(this.first, this.first + inside.height)
      .forEach((line, y) => (typeof line === 'function' ? line(inside.row(y)) : inside.write(0, y, line)));
    inside.onWheel((steps) => this.scroll(steps));
    if (this.first < this.hidden) markMore(window, look, () => this.scroll(page));
  }

  private scroll(rows: number): void {
    this.first = clamp(this.first + rows, 0, this.hidden);
  }
}
