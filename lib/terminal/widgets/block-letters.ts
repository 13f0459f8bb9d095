import type { Color, Style } from '../drawing/style';
import type { Window } from '../drawing/window';

/** Five rows of three dots, one octal digit to a row. */
const FONT: Record<string, string> = {
  A: '25755',
  E: '74647',
  F: '74644',
  I: '72227',
  O: '75557',
  R: '65655',
  S: '74717',
  T: '72222',
  X: '55255',
  Z: '71247',
  0: '75557',
  1: '26227',
  2: '71747',
  3: '71717',
  4: '55711',
  5: '74717',
  6: '74757',
  7: '71111',
  8: '75757',
  9: '75717',
  '-': '00700',
  ' ': '00000',
};

export const LOGO_ROWS = 5;
export const NUMBER_ROWS = 3;
const DOTS_PER_LETTER = 4;

const dots = (letter: string, row: number): number[] =>
  [2, 1, 0].map((bit) => (Number(FONT[letter][row] ?? 0) >> bit) & 1);

export const logoWidth = (title: string, scale: number): number =>
  (title.length * DOTS_PER_LETTER - 1) * 2 * scale;

/** Draws `title` in block letters, centred, each in the next of `colors`; or as text, if they cannot spell it. */
export function drawLogo(window: Window, title: string, colors: readonly Color[], scale: number): void {
  // In a narrow window the dots are half as wide.
  const thinness = logoWidth(title, scale) > window.width ? 2 : 1;
  const dot = '█'.repeat((2 * scale) / thinness);
  const left = (window.width - logoWidth(title, scale) / thinness) >> 1;
  const letters = [...title.toUpperCase()];
  if (left < 0 || letters.some((letter) => !(letter in FONT)))
    return window.center((LOGO_ROWS * scale) >> 1, title, { fg: colors[0], bold: true });
  letters.forEach((letter, index) => {
    const x = left + index * DOTS_PER_LETTER * dot.length;
    for (let y = 0; y < LOGO_ROWS * scale; y++) {
      const row = dots(letter, Math.floor(y / scale)).map((on) => (on ? dot : ' '.repeat(dot.length)));
      window.write(x, y, row.join(''), { fg: colors[index % colors.length] });
    }
  });
}

/** Draws `value` three rows high, centred: two dots to a cell. ASCII has no half cells, so it gets plain digits. */
export function drawLargeNumber(window: Window, value: number, style: Style): void {
  if (window.locale.ascii) return window.center(1, String(value), style);
  for (let y = 0; y < NUMBER_ROWS; y++) {
    const row = (digit: string): string =>
      dots(digit, 2 * y)
        .map((upper, x) => ' ▀▄█'[upper + 2 * dots(digit, 2 * y + 1)[x]])
        .join('');
    window.center(y, [...String(value)].map(row).join(' '), style);
  }
}
