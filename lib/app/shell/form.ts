import type { GameTypes } from '../../core/rules';
import { BOLD, PLAIN } from '../../screen/style';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import type { Wording } from '../../text/text';
import { keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import type { Field } from './fields';
import { stepSelection } from './menu';
import type { Scene } from './scene';
import type { Shell } from './shell';

const WIDTH = 66;
const VALUE_WIDTH = 30;

/** Rows of fields. Enter goes through those that are typed into, then submits. */
export class Form<G extends GameTypes> implements Scene {
  private focus = 0;

  constructor(
    private readonly shell: Shell<G>,
    private readonly heading: Wording,
    private readonly fields: readonly Field[],
    private readonly submit?: () => void,
  ) {}

  hints(): KeyHint[] {
    const enter: KeyHint = [keyLabel('enter'), this.nextTyped() < 0 ? keysText.start : keysText.next];
    const hints = [['↑↓', keysText.choose] as const, this.fields[this.focus].hint, this.submit && enter];
    return [...hints.filter((hint) => hint !== undefined), ['Esc', keysText.back]];
  }

  press(input: Input): boolean {
    if (this.fields[this.focus].press(input)) return true;
    const stepped = stepSelection(this.focus, this.fields.length, input);
    if (stepped !== null) this.focus = stepped;
    else if (input.command === 'quit') this.shell.pop();
    else if (input.command !== 'drop') return false;
    else if (!this.submit) this.focus = (this.focus + 1) % this.fields.length;
    else if (this.nextTyped() < 0) this.submit();
    else this.focus = this.nextTyped();
    return true;
  }

  draw(body: Window): void {
    const { look } = this.shell;
    const spacing = 2 * this.fields.length + 3 <= body.height ? 2 : 1;
    const height = spacing * (this.fields.length - 1) + 1;
    const inside = body
      .centered(WIDTH, height + 4)
      .box(this.heading, look.muted)
      .centered(WIDTH - 6, height);
    this.fields.forEach((field, index) => {
      const focused = index === this.focus;
      const row = inside.sub(0, spacing * index, inside.width, 1);
      row.write(0, 0, [
        [focused ? '► ' : '  ', look.accent],
        [field.label, focused ? BOLD : PLAIN],
      ]);
      field.draw(row.sub(row.width - VALUE_WIDTH, 0), focused, look);
    });
  }

  private nextTyped(): number {
    return this.fields.findIndex(({ typed }, index) => typed && index > this.focus);
  }
}
