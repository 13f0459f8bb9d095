import type { Color } from '../screen/style';
import type { Window } from '../screen/window';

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
  4: '55711',
  '-': '00700',
  ' ': '00000',
};

export const LOGO_ROWS = 5;
const DOTS_PER_LETTER = 4;

export const logoWidth = (title: string, scale: number): number =>
  (title.length * DOTS_PER_LETTER - 1) * 2 * scale;

/** Draws `title` in block letters, centred, each letter in the next of `colors`. */
export function drawLogo(window: Window, title: string, colors: readonly Color[], scale: number): void {
  const dot = '██'.repeat(scale);
  const left = (window.width - logoWidth(title, scale)) >> 1;
  [...title.toUpperCase()].forEach((letter, index) => {
    const x = left + index * DOTS_PER_LETTER * dot.length;
    for (let y = 0; y < LOGO_ROWS * scale; y++) {
      const bits = Number(FONT[letter][Math.floor(y / scale)]);
      const row = [4, 2, 1].map((bit) => (bits & bit ? dot : ' '.repeat(dot.length))).join('');
      window.write(x, y, row, { fg: colors[index % colors.length] });
    }
  });
}
