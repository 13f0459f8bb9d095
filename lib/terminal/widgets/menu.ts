import { join, type Wording } from '../../basics';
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
  /** A command that chooses the item instead of its number, for menus where a digit could be a move typed late. */
  readonly command?: KeyCommand | 'yes' | 'no';
  choose(): void;
}

const MOST_NUMBERED = 9;

/** A list of choices, each with a key. */
export class Menu {
  readonly list: List<MenuItem>;

  constructor(
    private readonly shell: Shell,
    public items: readonly MenuItem[],
    selected = 0,
  ) {
    this.list = new List(shell, () => this.items, { open: (item) => item.choose() });
    this.list.select(selected);
  }

  /** The keys of the items that have a command. */
  commandKeys(): KeyRow[] {
    return this.items.flatMap(({ command, label, choose }) =>
      command ? onKey(command, label, choose, false) : [],
    );
  }

  keys(): KeyRow[] {
    const { items, list } = this;
    const numbered = items[0]?.command
      ? 0
      : Math.min(items.filter(({ command }) => !command).length, MOST_NUMBERED);
    const confirmKeys = numbered > 1 ? `drop 1-${numbered}` : 'drop';
    const chooseNumber = ({ key }: Input): boolean => {
      const index = Number(key) - 1;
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
    return Math.max(...this.items.map(({ label }) => window.measure(label))) + 6;
  }

  draw(window: Window, box?: Window): void {
    const { look, keymap } = this.shell;
    const width = Math.min(this.width(window), window.width);
    const drawItem = (row: Window, item: MenuItem, isSelected: boolean, index: number): void => {
      const { label, detail, command } = item;
      const style = isSelected ? { ...look.accent, inverse: true } : PLAIN;
      const key = command ? mainKeysOf(keymap, [command]) : index < MOST_NUMBERED && String(index + 1);
      const bar = row.sub(0, 0, width).fill(style);
      bar.write(0, 0, [
        [join([isSelected ? '► ' : '  ', key || ' ', '  ']), isSelected ? style : look.accent],
        [label, style],
      ]);
      if (detail && width < row.width) row.write(width + 1, 0, detail, look.muted);
    };
    this.list.draw(window, drawItem, { box });
  }
}
