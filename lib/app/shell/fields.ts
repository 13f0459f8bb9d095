import { wrapAround } from '../../core/numbers';
import { glyphsOf, textWidth } from '../../screen/glyphs';
import { PLAIN } from '../../screen/style';
import type { Window } from '../../screen/window';
import { keysText } from '../../text/keys';
import { printable } from '../../text/printable';
import type { Wording } from '../../text/text';
import { isCharacter, keyLabel, type Input, type KeyHint } from '../../ui/keymap';
import type { Look } from '../../ui/theme';

/** One row of a form. It keeps no value: it reads and writes one that lives elsewhere. */
export interface Field {
  readonly label: Wording;
  readonly typed?: boolean;
  readonly hint?: KeyHint;
  press(input: Input): boolean;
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

function edited(text: string, key: string): string | null {
  if (key === 'backspace') return glyphsOf(text).slice(0, -1).join('');
  if (key === 'ctrl-u') return '';
  if (key !== 'space' && !isCharacter(key)) return null;
  return text.length < LONGEST_TEXT ? text + printable(key === 'space' ? ' ' : key) : text;
}

/** The end of `text`, where the typing is. */
function tail(text: string, width: number): string {
  const glyphs = glyphsOf(text).slice(-width);
  while (textWidth(glyphs.join('')) > width) glyphs.shift();
  return glyphs.join('');
}

export const textField = (label: Wording, value: Value<string>, placeholder: () => string): Field => ({
  label,
  typed: true,
  press({ key }) {
    const text = edited(value.get(), key);
    if (text !== null) value.set(text);
    return text !== null;
  },
  draw(row, focused, look) {
    const text = row.say(value.get());
    const caret = focused ? '█' : '';
    row.write(2, 0, [
      [focused ? tail(text, row.width - 3) : text, PLAIN],
      [caret, look.accent],
      [text ? '' : placeholder(), look.muted],
    ]);
  },
});

export function choiceField<T>(
  label: Wording,
  value: Value<T>,
  options: readonly NoInfer<T>[],
  describe: (option: T) => Wording,
): Field {
  return {
    label,
    hint: ['←→', keysText.change],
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

export const buttonField = (label: Wording, caption: () => Wording, activate: () => void): Field => ({
  label,
  hint: [keyLabel('enter'), keysText.change],
  press({ command }) {
    if (command === 'drop') activate();
    return command === 'drop';
  },
  draw: (row) => row.write(2, 0, caption()),
});
