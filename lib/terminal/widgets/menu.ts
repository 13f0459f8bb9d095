import { join, wrapAround, type Wording } from '../../basics';
import { PLAIN } from '../drawing/style';
import type { Window } from '../drawing/window';
import { enterHint, isDigit, keyLabel, type Input, type KeyCommand, type KeyHint } from './keymap';
import type { Shell } from './shell';
import { keysText } from './text';

export interface MenuItem {
  readonly label: Wording;
  readonly detail?: Wording;
  /** Chosen by this command's key instead of a number, where a digit could be a late move. */
  readonly command?: KeyCommand;
  choose(): void;
}

/** The index after a key that moves through a list; null for any other key. Steps go round at the ends. */
export function stepSelection(index: number, length: number, { command }: Input): number | null {
  if (command === 'down' || command === 'next') return wrapAround(index + 1, length);
  if (command === 'up' || command === 'previous') return wrapAround(Math.max(index, 0) - 1, length);
  if (command === 'first' || command === 'last') return command === 'first' ? 0 : length - 1;
  return null;
}

/** A list of choices, each with a key. */
export class Menu {
  constructor(
    private readonly shell: Shell,
    public items: readonly MenuItem[],
    /** -1 for none, so that Enter does nothing until an arrow is pressed. */
    private selected = 0,
  ) {}

  press(input: Input): boolean {
    const { key, command } = input;
    const stepped = stepSelection(this.selected, this.items.length, input);
    const named = this.items.findIndex((item, index) =>
      item.command ? item.command === command : String(index + 1) === key,
    );
    if (isDigit(key)) this.shell.guard.ignoreNextEnter();
    this.selected = named >= 0 ? named : (stepped ?? this.selected);
    const chosen = named >= 0 || (command === 'drop' && this.selected in this.items);
    if (chosen) this.items[this.selected].choose();
    return chosen || stepped !== null;
  }

  hints(): KeyHint[] {
    const [enter, confirm, click] = enterHint(keysText.confirm);
    const numbers = this.items[0]?.command || this.items.length === 1 ? '' : `/1-${this.items.length}`;
    return [
      ['↑↓', keysText.choose],
      [join([enter, numbers]), confirm, click],
    ];
  }

  /** Of the keys and labels, without the details. */
  width(window: Window): number {
    return Math.max(...this.items.map(({ label }) => window.measure(label))) + 6;
  }

  draw(window: Window): void {
    const { look, keymap } = this.shell;
    const width = Math.min(this.width(window), window.width);
    this.items.forEach(({ label, detail, command, choose }, y) => {
      const selected = y === this.selected;
      const style = selected ? { ...look.accent, inverse: true } : PLAIN;
      const key = command ? keyLabel(keymap.keys[command] ?? ' ') : String(y + 1);
      const row = window.row(y).onMouse((action) => {
        this.selected = y;
        if (action === 'click') choose();
      });
      row
        .sub(0, 0, width)
        .fill(style)
        .write(0, 0, [
          [join([selected ? '► ' : '  ', key, '  ']), selected ? style : look.accent],
          [label, style],
        ]);
      if (detail && width < row.width) row.write(width + 1, 0, detail, look.muted);
    });
  }
}
