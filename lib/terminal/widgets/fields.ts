import type { Wording } from '../../basics';
import { choiceField, textField, type FormField, type Value } from './form';
import { dispatch, unlisted } from './key-table';
import { isCharacter } from './keymap';

/** A line of text that the arrows fill with one of `suggestions`, until something else is typed. */
export function suggestingField(
  label: Wording,
  value: Value<string>,
  placeholder: () => string,
  suggestions: readonly string[],
): FormField {
  const typed = textField(label, value, placeholder);
  if (suggestions.length === 0) return typed;
  const shown = { ...value, get: () => value.get() || placeholder() };
  const chosen = choiceField(label, shown, suggestions, String);
  const isChoosing = (): boolean => value.get() === '' || suggestions.includes(value.get());
  let isTyping = false;
  // What is typed takes the place of a suggestion. It comes before the arrows, since vi's are letters.
  const type = unlisted('any', ({ key }) => {
    if (isCharacter(key) && !isTyping) value.set('');
    isTyping = isCharacter(key) || key === 'backspace';
    return isTyping && dispatch(typed.keys, { key });
  });
  return {
    ...typed,
    change: chosen.change,
    get keys() {
      return isChoosing() ? [type, ...chosen.keys.slice(0, 1), ...typed.keys] : typed.keys;
    },
    draw: (...where) => (isChoosing() ? chosen : typed).draw(...where),
  };
}
