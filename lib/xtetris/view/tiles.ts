import { BLACK, darken, type Look, type Style, type Window } from '../../terminal';
import { colorIn } from '../colors';
import { isPiece, type Cell } from '../pieces';

/** Each kind of cell has its own pattern, one, two and four characters wide, so none depends on colour. */
const PATTERNS = {
  piece: ['█', '██', ['████', '████']],
  ghost: [':', '::', ['░░░░', '░░░░']],
  /** A ghost that the coach shows. */
  advised: [':', '::', ['░░░░', '░░░░']],
  stack: ['#', '[]', ['┌──┐', '└──┘']],
  latest: ['*', '<>', ['╔══╗', '╚══╝']],

  marked: ['o', '()', ['╭──╮', '╰──╯']],
  markedFull: ['!', '!!', ['┌!!┐', '└──┘']],
  overflow: ['X', 'XX', ['XXXX', 'XXXX']],
  flash: ['=', '==', ['====', '====']],
  willFill: ['▒', '▒▒', ['▒▒▒▒', '▒▒▒▒']],
  willEmpty: ['-', '--', [' -- ', ' -- ']],
  spent: ['░', '░░', ['░░░░', '░░░░']],
} as const;

export type Tile = keyof typeof PATTERNS;
/** A cell's width in characters. Three and four are two rows high. */
export type Scale = 1 | 2 | 3 | 4;

export const tileHeight = (scale: Scale): number => (scale > 2 ? 2 : 1);

function patternOf(tile: Tile, width: number, row: number): string {
  const [one, two, four] = PATTERNS[tile];
  return width === 1 ? one : width === 2 ? two : width === 3 ? four[row][0] + four[row].slice(2) : four[row];
}

function styleOf(tile: Tile, letter: string, look: Look): Style {
  const color = colorIn(look, isPiece(letter) ? letter : 'inverted');
  const [chalk, well] = [colorIn(look, 'chalk'), colorIn(look, 'well')];
  switch (tile) {
    case 'stack':
      return { fg: darken(color, 0.5, BLACK), bg: color };
    case 'latest':
      return { fg: chalk, bg: color, bold: true };
    case 'advised':
      return look.palette === 'rich' ? { fg: color, bg: darken(color, 0.6), bold: true } : { fg: color };
    case 'marked':
      return { fg: chalk, bold: true };
    case 'markedFull':
    case 'flash':
      return { fg: well, bg: chalk };
    case 'overflow':
      return { ...look.bad, inverse: true };
    case 'willEmpty':
      return { fg: color, bg: well };
    case 'spent':
      return look.muted;
    default:
      return { fg: color };
  }
}

/** The place of a cell, counted from the bottom left of `window`. */
export const tileAt = (window: Window, [x, y]: Cell, scale: Scale): Window =>
  window.sub(x * scale, window.height - (y + 1) * tileHeight(scale), scale, tileHeight(scale));

/** Draws tiles that all look the same. */
export function drawTiles(places: readonly Window[], tile: Tile, letter: string, look: Look): void {
  const style = styleOf(tile, letter, look);
  for (const place of places) {
    // Clear the cell first, or an inverse tile would be drawn in the background colour of what was there.
    if (style.inverse) place.fill();
    for (let y = 0; y < place.height; y++) place.write(0, y, patternOf(tile, place.width, y), style);
  }
}

/** Draws one cell of a piece in a continuation, with the number of its move. */
export function drawNumberedTile(place: Window, number: number, letter: string, look: Look): void {
  const { fg, bg } = styleOf('advised', letter, look);
  if (bg) place.fill({ bg });
  else drawTiles([place], 'advised', letter, look);
  place.center(0, String(number), { fg: bg ? colorIn(look, 'chalk') : fg, bold: true });
}
