import type { Color, Style } from '../../screen/style';
import type { Window } from '../../screen/window';
import { shade, type Look } from '../../ui/theme';
import { isPiece, PIECES } from '../pieces';

/** Each kind of cell has its own pattern, at both scales, so none depends on colour. */
const PATTERNS = {
  piece: [['██'], ['████', '████']],
  ghost: [['::'], ['░░░░', '░░░░']],
  stack: [['[]'], ['┌──┐', '└──┘']],
  latest: [['<>'], ['/""\\', '\\__/']],
  overflow: [['XX'], ['XXXX', 'XXXX']],
  flash: [['=='], ['====', '====']],
  willFill: [['▒▒'], ['▒▒▒▒', '▒▒▒▒']],
  willEmpty: [['--'], [' -- ', ' -- ']],
  spent: [['░░'], ['░░░░', '░░░░']],
} as const;

export type Tile = keyof typeof PATTERNS;
export type Scale = 1 | 2;

export const tileWidth = (scale: Scale): number => 2 * scale;

const letterColor = (look: Look, letter: string): Color =>
  isPiece(letter) ? look.pieces[PIECES.indexOf(letter)] : look.inverted;

function styleOf(tile: Tile, color: Color, look: Look): Style {
  switch (tile) {
    case 'stack':
      return { fg: shade(color), bg: color };
    case 'latest':
      return { fg: look.chalk, bg: color, bold: true };
    case 'flash':
      return { fg: look.well, bg: look.chalk };
    case 'overflow':
      return { ...look.bad, inverse: true };
    case 'willEmpty':
      return { fg: color, bg: look.well };
    case 'spent':
      return look.muted;
    default:
      return { fg: color };
  }
}

/** Draws one cell of a piece, `y` cells above the bottom of `window`. */
export function drawTile(
  window: Window,
  [x, y]: readonly [number, number],
  tile: Tile,
  letter: string,
  { look, scale }: { look: Look; scale: Scale },
): void {
  const style = styleOf(tile, letterColor(look, letter), look);
  const top = window.height - (y + 1) * scale;
  PATTERNS[tile][scale - 1].forEach((row, line) =>
    window.write(x * tileWidth(scale), top + line, row, style),
  );
}
