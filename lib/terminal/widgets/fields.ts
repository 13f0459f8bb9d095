import { wrapAround } from '../../basics/numbers';
import { Refusal } from '../../basics/refusal';
import { glyphsOf, textWidth } from '../drawing/glyphs';
import { PLAIN } from '../drawing/style';
import type { Window } from '../drawing/window';
import { keysText, widgetsText as text } from './text';
import { printable } from '../../basics/printable';
import type { Wording } from '../../basics/text';
import { enterHint, isCharacter, isDigit, type Input, type KeyHint } from './keymap';
import type { Look } from './theme';

/** One row of a form. It keeps no value: it reads and writes one that lives elsewhere. */
export interface FormField {
  readonly label: Wording;
  /** Its third part is also what a click on the row presses. */
  readonly hint?: KeyHint;
  press(input: Input): boolean;
  /** Only a field of free text has it. */
  paste?(text: string): void;
  draw(row: Window, focused: boolean, look: Look): void;
}

export interface Value<T> {
  get(): T;
  set(value: T): void;
}

export const valueAt = <T, K extends keyof T>(holder: T, key: K): Value<T[K]> => ({
  get: () => holder[key],
  set: (value) => void (holder[key] = value),
});

const LONGEST_TEXT = 300;

/** The end of `typed`, where the typing is. */
function tail(typed: string, width: number): string {
  const glyphs = glyphsOf(typed).slice(-width);
  while (textWidth(glyphs.join('')) > width) glyphs.shift();
  return glyphs.join('');
}

export function textField(
  label: Wording,
  value: Value<string>,
  placeholder: () => string,
  longest = LONGEST_TEXT,
): FormField {
  const append = (more: string): void => {
    if (value.get().length + more.length > longest) throw new Refusal(text.tooLong(longest));
    value.set(value.get() + printable(more));
  };
  return {
    label,
    press({ key }) {
      if (key === 'backspace') value.set(glyphsOf(value.get()).slice(0, -1).join(''));
      else if (key === 'ctrl-u') value.set('');
      else if (key === 'space' || isCharacter(key)) append(key === 'space' ? ' ' : key);
      else return false;
      return true;
    },
    paste: (pasted) => append(pasted.trim().replace(/\s*[\r\n]\s*/g, ' ')),
    draw(row, focused, look) {
      // The screen cuts a long text at its end, and this one must lose its start.
      const typed = row.say(value.get().slice(-LONGEST_TEXT));
      row.write(2, 0, [
        [focused ? tail(typed, row.width - 3) : typed, PLAIN],
        [focused ? '█' : '', look.accent],
        [typed ? '' : placeholder(), look.muted],
      ]);
    },
  };
}

export function choiceField<T>(
  label: Wording,
  value: Value<T>,
  options: readonly NoInfer<T>[],
  describe: (option: T) => Wording,
): FormField {
  return {
    label,
    hint: ['←→', keysText.change, { key: 'right', command: 'right' }],
    press({ key, command }) {
      const step = command === 'left' ? -1 : Number(command === 'right' || key === 'space');
      if (step) value.set(options[wrapAround(options.indexOf(value.get()) + step, options.length)]);
      return step !== 0;
    },
    draw(row, focused, look) {
      row.write(0, 0, [
        [focused ? '◄ ' : '  ', look.accent],
        [row.fit(describe(value.get()), row.width - 4), PLAIN],
        [focused ? ' ►' : '', look.accent],
      ]);
    },
  };
}

export const switchField = (label: Wording, value: Value<boolean>): FormField =>
  choiceField(label, value, [true, false], (on) => (on ? text.on : text.off));

/** A choice among some numbers, in which any other can be typed. */
export function numberField(...[label, value, ...rest]: Parameters<typeof choiceField<string>>): FormField {
  const presets = choiceField(label, value, ...rest);
  let typing = false;
  return {
    ...presets,
    hint: ['←→/0-9', keysText.change, presets.hint?.[2]],
    press(input) {
      const { key } = input;
      const before = typing ? value.get() : '';
      typing = isDigit(key) || key === 'backspace';
      if (typing) value.set(isDigit(key) ? (before + key).slice(-6) : value.get().slice(0, -1));
      return typing || presets.press(input);
    },
  };
}

export const buttonField = (label: Wording, caption: () => Wording, activate: () => void): FormField => ({
  label,
  hint: enterHint(keysText.change),
  press({ command }) {
    if (command === 'drop') activate();
    return command === 'drop';
  },
  draw: (row) => row.write(2, 0, caption()),
});

/** @deprecated */
export type Field = FormField;
