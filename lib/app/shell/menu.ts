import { wrapAround } from '../../core/numbers';
import type { GameTypes } from '../../core/rules';
import { PLAIN } from '../../screen/style';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { join, type Wording } from '../../text/text';
import { isDigit, keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import type { Shell } from './shell';

const ENTER_GRACE_MS = 1000;

export interface MenuItem {
  readonly label: Wording;
  readonly detail?: Wording;
  choose(): void;
}

/** The index after an up or down key, going round at the ends; null for any other key. */
export function stepSelection(index: number, length: number, { key, command }: Input): number | null {
  if (command === 'down' || key === 'tab') return wrapAround(index + 1, length);
  return command === 'up' || key === 'shift-tab' ? wrapAround(index - 1, length) : null;
}

/** A numbered list of choices. */
export class Menu<G extends GameTypes> {
  private selected = 0;

  constructor(
    private readonly shell: Shell<G>,
    public items: readonly MenuItem[],
  ) {}

  press(input: Input): boolean {
    const stepped = stepSelection(this.selected, this.items.length, input);
    const numbered = isDigit(input.key) && Number(input.key) - 1 in this.items;
    if (isDigit(input.key)) this.shell.ignoreNextEnter(ENTER_GRACE_MS);
    this.selected = numbered ? Number(input.key) - 1 : (stepped ?? this.selected);
    const chosen = numbered || input.command === 'drop';
    if (chosen) this.items[this.selected].choose();
    return chosen || stepped !== null;
  }

  hints(): KeyHint[] {
    return [
      ['↑↓', keysText.choose],
      [join([keyLabel('enter'), `/1-${this.items.length}`]), keysText.confirm],
    ];
  }

  /** Of the numbers and labels, without the details. */
  width(window: Window): number {
    return Math.max(...this.items.map(({ label }) => window.measure(label))) + 6;
  }

  draw(window: Window): void {
    const { look } = this.shell;
    const width = this.width(window);
    this.items.forEach(({ label, detail }, y) => {
      const selected = y === this.selected;
      const style = selected ? { ...look.accent, inverse: true } : PLAIN;
      window
        .sub(0, y, Math.min(width, window.width), 1)
        .fill(style)
        .write(0, 0, [
          [`${selected ? '►' : ' '} ${y + 1}  `, selected ? style : look.accent],
          [label, style],
        ]);
      if (detail) window.write(width + 1, y, detail, look.muted);
    });
  }
}
