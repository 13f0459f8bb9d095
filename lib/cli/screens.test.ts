import { createEmulator, feed, recordingPainter } from '../dev/emulator';
import { GALLERY } from '../dev/pictures/gallery';
import { expectFixture, scratch } from '../dev/testing/fixtures';

const SCREENS = Object.keys(GALLERY);
const BOARDS = ['forza4-win', 'xtetris-versus'];

async function shoot(screen, conditions = {}) {
  const { frame, close } = await GALLERY[screen]({ folder: scratch(), ...conditions });
  await close?.();
  expect(frame.strays).toBe(0);
  return frame;
}

test.each(SCREENS)('%s in English', async (screen) => {
  expectFixture(`screens/en/${screen}.txt`, String(await shoot(screen, { depth: 'none' })));
});

test.each([
  ...BOARDS,
  'forza4-menu',
  'forza4-draw',
  'forza4-help',
  'xtetris-help',
  'xtetris-solo-end',
  'settings',
])('%s in Italian', async (screen) => {
  expectFixture(`screens/it/${screen}.txt`, String(await shoot(screen, { depth: 'none', language: 'it' })));
});

test.each(BOARDS)('%s in ASCII', async (screen) => {
  expectFixture(`screens/ascii/${screen}.txt`, String(await shoot(screen, { ascii: true })));
});

test.each(BOARDS)('%s in a large window', async (screen) => {
  expectFixture(
    `screens/160x48/${screen}.txt`,
    String(await shoot(screen, { depth: 'none', size: { width: 160, height: 48 } })),
  );
});

test.each([...BOARDS, 'forza4-7x6', 'forza4-review', 'xtetris-puzzle', 'club-lobby'])(
  '%s in the smallest window',
  async (screen) => {
    expectFixture(
      `screens/40x24/${screen}.txt`,
      String(await shoot(screen, { depth: 'none', size: { width: 40, height: 24 } })),
    );
  },
);

test.each(SCREENS)('%s holds only ASCII when asked to', async (screen) => {
  expect(String(await shoot(screen, { ascii: true, language: 'it' }))).toMatch(/^[\n -~]+$/);
});

/** A letter for each cell's colours as a terminal shows them, then what each letter stands for. */
function colorMap(emulator) {
  const styles = ['default on default'];
  const color = (code, isRgb) =>
    code < 0 ? 'default' : isRgb ? `#${code.toString(16).padStart(6, '0')}` : code;
  const letter = (cell) => {
    const ink =
      cell.getChars().trim() || cell.isInverse() ? color(cell.getFgColor(), cell.isFgRGB()) : 'default';
    const style = `${ink} on ${color(cell.getBgColor(), cell.isBgRGB())}${cell.isInverse() ? ', inverse' : ''}`;
    if (!styles.includes(style)) styles.push(style);
    return symbol(styles.indexOf(style));
  };
  const symbol = (index) => (index === 0 ? '.' : String.fromCharCode(64 + index));
  const rows = Array.from({ length: emulator.rows }, (_, y) =>
    Array.from({ length: emulator.cols }, (_, x) =>
      letter(emulator.buffer.active.getLine(y).getCell(x)),
    ).join(''),
  );
  return [...rows, ...styles.map((style, index) => `${symbol(index)} ${style}`), ''].join('\n');
}

describe.each(['true', '256', '16', 'none'])('with %s colours', (depth) => {
  test.each(BOARDS)('%s', async (screen) => {
    const frame = await shoot(screen, { depth });
    const emulator = createEmulator(frame);
    await feed(emulator, recordingPainter(depth)(frame));
    expectFixture(`screens/colors-${depth}/${screen}.txt`, colorMap(emulator));
  });
});
