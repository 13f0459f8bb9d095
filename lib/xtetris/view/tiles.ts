import { BLACK, darken, type Look, type Style, type Window } from '../../terminal';
import { colorIn } from '../colors';
import { isPiece, type Cell } from '../pieces';

/** Each kind of cell has its own pattern, at both scales, so none depends on colour. */
const PATTERNS = {
  piece: [['██'], ['████', '████']],
  ghost: [['::'], ['░░░░', '░░░░']],
  /** A ghost that the coach shows. */
  advised: [['::'], ['░░░░', '░░░░']],
  stack: [['[]'], ['┌──┐', '└──┘']],
  latest: [['<>'], ['╔══╗', '╚══╝']],
  /** A cell of the latest piece that a ghost shares. */
  shared: [['<:'], ['╔░░╗', '╚░░╝']],
  marked: [['()'], ['╭──╮', '╰──╯']],
  markedFull: [['!!'], ['┌!!┐', '└──┘']],
  overflow: [['XX'], ['XXXX', 'XXXX']],
  flash: [['=='], ['====', '====']],
  willFill: [['▒▒'], ['▒▒▒▒', '▒▒▒▒']],
  willEmpty: [['--'], [' -- ', ' -- ']],
  spent: [['░░'], ['░░░░', '░░░░']],
} as const;

export type Tile = keyof typeof PATTERNS;
export type Scale = 1 | 2;

export const tileWidth = (scale: Scale): number => 2 * scale;

function styleOf(tile: Tile, letter: string, look: Look): Style {
  const color = colorIn(look, isPiece(letter) ? letter : 'inverted');
  const [chalk, well] = [colorIn(look, 'chalk'), colorIn(look, 'well')];
  switch (tile) {
    case 'stack':
      return { fg: darken(color, 0.5, BLACK), bg: color };
    case 'latest':
    case 'shared':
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
  window.sub(x * tileWidth(scale), window.height - (y + 1) * scale, tileWidth(scale), scale);

/** Draws tiles that all look the same. */
export function drawTiles(places: readonly Window[], tile: Tile, letter: string, look: Look): void {
  const style = styleOf(tile, letter, look);
  for (const place of places) {
    // Clear the cell first, or an inverse tile would be drawn in the background colour of what was there.
    if (style.inverse) place.fill();
    const pattern = PATTERNS[tile][place.width / tileWidth(1) - 1];
    for (let y = 0; y < place.height; y++) place.write(0, y, pattern[y], style);
  }
}

/** Draws one cell of a piece in a continuation, with the number of its move. */
export function drawNumberedTile(place: Window, number: number, letter: string, look: Look): void {
  const { fg, bg } = styleOf('advised', letter, look);
  if (bg) place.fill({ bg });
  else drawTiles([place], 'advised', letter, look);
  place.center(0, String(number), { fg: bg ? colorIn(look, 'chalk') : fg, bold: true });
}
