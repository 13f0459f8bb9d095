import { Frame } from './frame';
import { textWidth, wrap } from './glyphs';
import { Window } from './window';

function drawn(width, height, draw, locale = { language: 'en', ascii: false }) {
  const frame = new Frame({ width, height });
  draw(Window.over(frame, locale));
  return frame;
}

test.each([
  ['Niccolò', 7],
  ['Niccolo\u0300', 7],
  ['小明', 4],
  ['👩‍👩‍👧', 2],
  ['🇮🇹', 2],
  ['🫠', 2],
  ['❤️', 2],
])('%s is %i cells wide', (text, width) => expect(textWidth(text)).toBe(width));

test('a wide name is cut short inside its box', () => {
  const frame = drawn(10, 3, (window) => window.box('', {}).write(0, 0, '小明小明'));
  expect(String(frame)).toBe('╭────────╮\n│ 小明…  │\n╰────────╯\n');
});

test('covering half a wide glyph blanks the other half', () => {
  const frame = drawn(4, 1, (window) => {
    window.write(0, 0, '小明');
    window.write(1, 0, 'ab');
  });
  expect(frame.rows[0].map(({ glyph }) => glyph)).toEqual([' ', 'a', 'b', ' ']);
});

test('control characters are dropped, and format marks stay text', () => {
  expect(String(drawn(20, 1, (window) => window.write(0, 0, '\x1b[2J\x9b\n100%s ^r')))).toBe(' 100%s ^r\n');
});

test('ASCII has stand-ins for lines and accents', () => {
  const frame = drawn(16, 3, (window) => window.box('', {}).write(0, 0, 'Zoë è ► 小'), {
    language: 'it',
    ascii: true,
  });
  expect(String(frame)).toBe("+--------------+\n| Zoe e' > ?   |\n+--------------+\n");
});

test('drawing outside a window is dropped and counted', () => {
  const frame = drawn(4, 2, (window) => {
    window.sub(0, 0, 4, 1).write(0, 1, 'x');
    window.sub(2, 0, 3, 1).fill();
  });
  expect([String(frame), frame.strays]).toEqual(['\n\n', 2]);
});

test('text wraps at spaces, and inside a word only if it must', () => {
  expect(wrap('one two three /a/long/path', 7)).toEqual(['one two', 'three', '/a/long', '/path']);
});
