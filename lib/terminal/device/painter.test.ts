import fc from 'fast-check';
import { createEmulator, feed, recordingPainter, screenText } from '../../dev/emulator';
import { SEEDED } from '../../dev/testing/fixtures';
import { Frame, Window } from '..';
import { detectColorDepth, paletteIndex } from './depth';
import { consoleGlyph } from './linux-console';

const SIZE = { width: 14, height: 5 };
const COLORS = [
  { rgb: 0xff0000, basic: 1 },
  { rgb: 0x00afff, basic: 14 },
];
const CODES = {
  none: () => -1,
  16: ({ basic }) => basic,
  256: ({ rgb }) => paletteIndex(rgb),
  true: ({ rgb }) => rgb,
};

function frameOf(writes) {
  const frame = new Frame(SIZE);
  const window = Window.over(frame, { language: 'en', ascii: false });
  for (const { x, y, text, style } of writes) window.write(x, y, text, style);
  return frame;
}

const anyColor = fc.constantFrom(undefined, ...COLORS);
const anyWrite = fc.record({
  x: fc.nat(SIZE.width - 1),
  y: fc.nat(SIZE.height - 1),
  text: fc.string({
    unit: fc.constantFrom(' ', 'a', '%', '^', '█', 'è', 'o\u0300', '小', '明'),
    maxLength: 8,
  }),
  style: fc.record({
    fg: anyColor,
    bg: anyColor,
    bold: fc.boolean(),
    dim: fc.boolean(),
    inverse: fc.boolean(),
  }),
});

function expectShown(emulator, frame, code) {
  const visible = (glyph, bg, inverse, ink) => ({
    glyph,
    bg,
    inverse,
    ...(glyph === ' ' && !inverse ? {} : ink),
  });
  const colorCode = (color) => (color ? code(color) : -1);
  const wanted = frame.rows.flat().map(
    ({ glyph, style }) =>
      glyph &&
      visible(glyph, colorCode(style.bg), !!style.inverse, {
        fg: colorCode(style.fg),
        bold: !!style.bold,
        dim: !!style.dim,
      }),
  );
  const shown = wanted.map((_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / SIZE.width)).getCell(index % SIZE.width);
    const ink = { fg: cell.getFgColor(), bold: !!cell.isBold(), dim: !!cell.isDim() };
    return cell.getWidth() ? visible(cell.getChars() || ' ', cell.getBgColor(), !!cell.isInverse(), ink) : '';
  });
  expect(shown).toEqual(wanted);
}

test.each(Object.keys(CODES))(
  'applying each diff in a terminal gives the frame, with %s colours',
  async (depth) => {
    const property = fc.asyncProperty(
      fc.array(anyWrite, { minLength: 4, maxLength: 24, size: 'max' }),
      async (writes) => {
        const [emulator, paint] = [createEmulator(SIZE), recordingPainter(depth)];
        // Successive frames share most of their writes, as in a game.
        for (let end = 2; end <= writes.length; end += 2) {
          const frame = frameOf(writes.slice(Math.max(0, end - 8), end));
          await feed(emulator, paint(frame));
          expectShown(emulator, frame, CODES[depth]);
        }
      },
    );
    await fc.assert(property, { ...SEEDED, numRuns: 40 });
  },
);

test('an unchanged frame writes nothing, and one changed cell only itself', () => {
  const paint = recordingPainter('256');
  const frame = (text) => frameOf([{ x: 2, y: 1, text }]);
  paint(frame('abc'));
  expect(paint(frame('abc'))).toBe('');
  expect(paint(frame('axc'))).toBe('\x1b[2;4Hx');
});

test('an equal colour is not painted again, nor is an unchanged emoji', () => {
  const paint = recordingPainter('256');
  const frame = (text) => frameOf([{ x: 0, y: 0, text, style: { fg: { ...COLORS[0] } } }]);
  paint(frame('a🫠'));
  expect(paint(frame('a🫠'))).toBe('');
  expect(paint(frame('a🙂'))).toContain('🙂');
});

test('a border stays in place after an emoji that the terminal finds narrower', async () => {
  const emulator = createEmulator(SIZE);
  await feed(emulator, recordingPainter('256')(frameOf([{ x: 0, y: 0, text: '🫠|' }])));
  expect(screenText(emulator).split('\n')[0]).toBe('🫠 |');
});

test.each([
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'xterm-256color', NO_COLOR: '' }, '256'],
  [{ TERM: 'tmux-256color', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'screen', TMUX: 'socket', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'screen.xterm-256color', STY: '1.pts', COLORTERM: 'truecolor' }, '256'],
  [{ TERM: 'xterm-256color', STY: '1.pts', TERM_PROGRAM: 'vscode' }, '256'],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, '16'],
  [{ TERM: 'linux', COLORTERM: 'truecolor' }, '16'],
  [{ TERM: 'alacritty' }, 'true'],
  [{ TERM: 'vt100' }, 'none'],
  [{ TERM: 'never-heard-of-it' }, '16'],
  [{}, '16'],
])('%j has %s colours', (env, depth) => expect(detectColorDepth(env)).toBe(depth));

test('a colour maps to the nearest palette entry', () => {
  expect([0xff0000, 0x00afff, 0x262626].map(paletteIndex)).toEqual([196, 39, 235]);
});

test('the Linux console gets a stand-in of the same width for what its fonts lack', () => {
  expect([...'╭━●›▗█è⠋小'].map(consoleGlyph).join('')).toBe('┌─■>▄█è???');
});
