import { clamp, type Wording } from '../../basics';
import { wheelSteps } from '../drawing/input';
import { REST, scrollStart } from '../drawing/layout';
import { BOLD, PLAIN } from '../drawing/style';
import type { Window } from '../drawing/window';
import type { FormField } from './fields';
import { enterHint, escapeHint, type Input, type KeyHint } from './keymap';
import { stepSelection } from './menu';
import type { Help, Scene } from './scene';
import type { Shell } from './shell';
import { keysText } from './text';

const WIDTH = 68;
const VALUE_WIDTH = 30;
const MARGINS = 4;

interface Extras {
  readonly submit?: () => void;
  readonly leave?: () => void;
  readonly about?: Wording;
}

/** Rows of fields. Enter moves to the next text field, and after the last one submits the form. */
export class Form implements Scene {
  private focus = 0;
  private first = 0;

  constructor(
    private readonly shell: Shell,
    private readonly heading: Wording,
    private readonly fields: readonly FormField[],
    private readonly extras: Extras = {},
  ) {}

  hints(): KeyHint[] {
    const enter = this.extras.submit && enterHint(this.nextTyped() < 0 ? keysText.start : keysText.next);
    const hints = [['↑↓', keysText.choose] as const, this.fields[this.focus].hint, enter, escapeHint()];
    return hints.filter((hint) => hint !== undefined);
  }

  help(): Help {
    return { paragraphs: this.extras.about ? [this.extras.about] : [] };
  }

  leave(): void {
    this.extras.leave?.();
  }

  paste(text: string): void {
    this.fields[this.focus].paste?.(text);
  }

  press(input: Input): boolean {
    if (this.fields[this.focus].press(input)) return true;
    const { submit } = this.extras;
    const stepped = stepSelection(this.focus, this.fields.length, input);
    if (stepped !== null) this.focus = stepped;
    else if (input.command !== 'drop') return false;
    else if (!submit) this.focus = (this.focus + 1) % this.fields.length;
    else if (this.nextTyped() < 0) submit();
    else this.focus = this.nextTyped();
    return true;
  }

  draw(body: Window): void {
    const { fields, focus, shell } = this;
    const gap = 2 * fields.length - 1 + MARGINS <= body.height ? 1 : 0;
    const count = Math.min(fields.length, body.height - MARGINS);
    const height = count + gap * (count - 1);
    const box = body.centered(WIDTH, height + MARGINS);
    const inside = box.box(this.heading, shell.look.muted).centered(WIDTH - 6, height);
    this.first = scrollStart(this.first, focus, fields.length, count);
    inside.rows(Array(count).fill(1), gap).forEach((row, y) => this.drawField(row, this.first + y));
    if (this.first + count < fields.length) box.write(WIDTH - 4, box.height - 1, '▼', shell.look.accent);
  }

  private drawField(row: Window, index: number): void {
    const { look } = this.shell;
    const field = this.fields[index];
    const focused = index === this.focus;
    const [label, value] = row.columns([REST, VALUE_WIDTH]);
    label.write(0, 0, [
      [focused ? '► ' : '  ', look.accent],
      [field.label, focused ? BOLD : PLAIN],
    ]);
    field.draw(value, focused, look);
    row.onMouse((action) => {
      this.focus = clamp(this.focus + wheelSteps(action), 0, this.fields.length - 1);
      if (action !== 'click') return;
      this.focus = index;
      if (field.hint?.[2]) field.press(field.hint[2]);
    });
  }

  private nextTyped(): number {
    return this.fields.findIndex(({ paste }, index) => paste && index > this.focus);
  }
}
