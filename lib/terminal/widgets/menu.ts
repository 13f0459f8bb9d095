import { join, sum, type Wording } from '../../basics';
import { PLAIN } from '../drawing/style';
import type { Window } from '../drawing/window';
import { mainKeysOf, onKey, unlisted, type KeyRow } from './key-table';
import type { Input, KeyCommand } from './keymap';
import { List } from './list';
import type { Shell } from './shell';
import { keysText } from './text';

export interface MenuItem {
  readonly label: Wording;
  readonly detail?: Wording;
  /** Whether the detail stays where there is no room for them all. */
  readonly needsDetail?: boolean;
  /** A command that chooses the item instead of its number, for menus where a digit could be a move typed late. */
  readonly command?: KeyCommand | 'yes' | 'no';
  choose(): void;
}

const LAST_DIGIT = 9;
/** The mark of the selected item and its key, before a label. */
const KEY_WIDTH = 5;

/** A list of choices, each with a key. */
export class Menu {
  readonly list: List<MenuItem>;
  /** The first item's digit. With 0, an item can be put first without changing the digits of the others. */
  firstNumber = 1;
  /** Leaves out the details that would take a row of their own, but for those that are needed. */
  isBrief = false;

  constructor(
    private readonly shell: Shell,
    public items: readonly MenuItem[],
    selected = 0,
  ) {
    this.list = new List(shell, () => this.items, { open: (item) => item.choose() });
    this.list.select(selected);
  }

  /** The keys of the items that have a command. They belong on the bottom line if the menu is not drawn. */
  commandKeys(isOnLine = false): KeyRow[] {
    return this.items.flatMap(({ command, label, choose }) =>
      command ? onKey(command, label, choose, isOnLine) : [],
    );
  }

  keys(): KeyRow[] {
    const { items, list, firstNumber } = this;
    const numbered = items[0]?.command ? 0 : items.filter(({ command }) => !command).length;
    const lastNumber = Math.min(firstNumber + numbered - 1, LAST_DIGIT);
    const confirmKeys = numbered > 1 ? `drop ${firstNumber}-${lastNumber}` : 'drop';
    const chooseNumber = ({ key }: Input): boolean => {
      const index = Number(key) - firstNumber;
      this.shell.guard.ignoreNextEnter();
      if (!(index in items) || items[index].command) return false;
      list.select(index);
      return list.open();
    };
    return [
      ...this.commandKeys(),
      ...list.keys(),
      unlisted('1-9', chooseNumber),
      onKey(confirmKeys, keysText.confirm, ({ command }) => command === 'drop' && list.open()),
    ];
  }

  /** The width of the keys and labels, without the details. */
  width(window: Window): number {
    return Math.max(...this.items.map(({ label }) => window.measure(label))) + KEY_WIDTH + 1;
  }

  /** How many rows the items take in so many columns. */
  height(window: Window, width: number): number {
    return sum(this.items.map((item) => this.linesOf(window, width, item).flat().length));
  }

  draw(window: Window, box?: Window, gap = 0): void {
    const { look, keymap } = this.shell;
    const width = Math.min(this.width(window), window.width);
    const drawItem = (rows: Window, item: MenuItem, isSelected: boolean, index: number): void => {
      const { detail, command } = item;
      const [label, below] = this.linesOf(window, window.width, item, width);
      const style = isSelected ? { ...look.accent, inverse: true } : PLAIN;
      const number = this.firstNumber + index;
      const key = command ? mainKeysOf(keymap, [command]) : number <= LAST_DIGIT && String(number);
      const bar = rows.sub(0, 0, width, label.length).fill(style);
      bar.write(0, 0, [
        [join([isSelected ? '► ' : '  ', key || ' ', '  ']), isSelected ? style : look.accent],
        [label[0], style],
      ]);
      label.slice(1).forEach((line, y) => bar.write(KEY_WIDTH, y + 1, line, style));
      below.forEach((line, y) => rows.write(KEY_WIDTH, label.length + y, line, look.muted));
      if (detail && below.length === 0 && !this.isBrief) rows.write(width + 1, 0, detail, look.muted);
    };
    const heightOf = (item: MenuItem): number =>
      this.linesOf(window, window.width, item, width).flat().length;
    this.list.draw(window, drawItem, { box, gap, heightOf });
  }

  /** An item's label, and its detail unless all details fit beside the labels. */
  private linesOf(
    window: Window,
    width: number,
    { label, detail, needsDetail }: MenuItem,
    labelWidth = this.width(window),
  ): string[][] {
    const isTooLong = (item: MenuItem): boolean => labelWidth + 1 + window.measure(item.detail ?? '') > width;
    const isBelow = detail && this.items.some(isTooLong) && (needsDetail || !this.isBrief);
    return [window.wrap(label, width - KEY_WIDTH), isBelow ? window.wrap(detail, width - KEY_WIDTH) : []];
  }
}
