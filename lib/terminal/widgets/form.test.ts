import { Frame, Window } from '..';
import { textField, valueAt } from './form';
import { dispatch } from './key-table';
import { lookOf } from './theme';

function edited(typed, keys) {
  const holder = { typed };
  const field = textField('', valueAt(holder, 'typed'), () => 'default');
  for (const key of keys.split(' ')) dispatch(field.keys, { key });
  return { holder, field };
}

/** The cursor is shown in brackets, unless it is at the end. */
function picture(field) {
  const frame = new Frame({ width: 14, height: 1 });
  const look = lookOf({ theme: 'classic', ghost: true, colors: {} }, 'rich');
  field.draw(Window.over(frame, { language: 'en', ascii: false }), true, look);
  const cells = frame.rows[0].map(({ glyph, style }) => (style.inverse && glyph ? `[${glyph}]` : glyph));
  return cells.join('').trim();
}

test.each([
  ['Ana', 'left n', 'Anna'],
  ['nna', 'home A end !', 'Anna!'],
  ['Anna', 'home left delete right right right right delete', 'nna'],
  ['Anna', 'home backspace right backspace', 'nna'],
  ['a👩‍👩‍👧e\u0300z', 'left left backspace delete', 'az'],
  ['one two  three', 'left left left left left ctrl-w', 'one three'],
  ['one two', 'ctrl-w ctrl-w ctrl-w', ''],
  ['one two', 'left left left ctrl-u', 'two'],
])('%s after %s is "%s"', (typed, keys, result) => expect(edited(typed, keys).holder.typed).toBe(result));

test('a paste goes in at the cursor, as one line', () => {
  const { holder, field } = edited('ad', 'left');
  field.paste('b\nc\n');
  expect(holder.typed).toBe('ab cd');
});

test.each([
  ['', 'end', '█default'],
  ['abcdefghijklmnop', 'end', 'fghijklmnop█'],
  ['abcdefghijklmnop', 'left left', 'efghijklmn[o]p'],
  ['abcdefghijklmnop', 'home right', 'a[b]cdefghijk…'],
  ['小明小明小明小明', 'left', '小明小明小[明]'],
])('"%s" after %s is drawn as %s', (typed, keys, shown) =>
  expect(picture(edited(typed, keys).field)).toBe(shown),
);
