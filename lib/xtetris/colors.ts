import * as ansi from '../terminal';
import type { Seat } from '../game';
import { color, gameColors, type Color, type Look } from '../terminal';
import { PIECES } from './pieces';

/** Pieces are also drawn on the terminal's own background, light or dark, so they have a middle tone. */
export const colorIn = gameColors('xtetris', {
  classic: {
    well: color(0x24272e, ansi.BLACK),
    /** Marks that are drawn over the field. */
    chalk: color(0xffffff, ansi.WHITE + ansi.BRIGHT),
    /** The cells that an attack has filled. */
    inverted: color(0x9aa0aa, ansi.WHITE),
    I: color(0x08aec8, ansi.CYAN),
    O: color(0xd7a200, ansi.YELLOW),
    T: color(0xaf62f0, ansi.MAGENTA),
    S: color(0x1faf50, ansi.GREEN),
    Z: color(0xe5484d, ansi.RED),
    J: color(0x3b82f6, ansi.BLUE + ansi.BRIGHT),
    L: color(0xee7412, ansi.RED + ansi.BRIGHT),
  },
  'high-contrast': { well: color(0x000000, ansi.BLACK), inverted: color(0xffffff, ansi.WHITE + ansi.BRIGHT) },
  // After Okabe and Ito's palette.
  'color-blind': {
    I: color(0x46a8e0, ansi.CYAN),
    O: color(0xc2b520, ansi.YELLOW),
    T: color(0xcc79a7, ansi.MAGENTA),
    S: color(0x009e73, ansi.GREEN),
    Z: color(0xd55e00, ansi.RED),
    J: color(0x1f78d0, ansi.BLUE + ansi.BRIGHT),
    L: color(0xe69f00, ansi.RED + ansi.BRIGHT),
  },
});

export const seatColor = (look: Look, seat: Seat): Color => colorIn(look, PIECES[seat]);

export const logoColors = (look: Look): Color[] =>
  (['Z', 'inverted', 'I', 'O', 'T', 'S', 'J', 'L'] as const).map((name) => colorIn(look, name));
