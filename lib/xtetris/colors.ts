import type { Seat } from '../game';
import {
  BLACK,
  BLUE,
  BRIGHT,
  color,
  CYAN,
  gameColors,
  GREEN,
  MAGENTA,
  RED,
  WHITE,
  YELLOW,
} from '../terminal';
import type { Color, Look } from '../terminal';
import { PIECES } from './pieces';

/** Pieces are also drawn on the terminal's own background, light or dark, so they have a middle tone. */
export const colorIn = gameColors('xtetris', {
  classic: {
    well: color(0x24272e, BLACK),
    /** Marks that are drawn over the field. */
    chalk: color(0xffffff, WHITE + BRIGHT),
    /** The cells that an attack has filled. */
    inverted: color(0x9aa0aa, WHITE),
    I: color(0x08aec8, CYAN),
    O: color(0xd7a200, YELLOW),
    T: color(0xaf62f0, MAGENTA),
    S: color(0x1faf50, GREEN),
    Z: color(0xe5484d, RED),
    J: color(0x3b82f6, BLUE + BRIGHT),
    L: color(0xee7412, RED + BRIGHT),
  },
  'high-contrast': { well: color(0x000000, BLACK), inverted: color(0xffffff, WHITE + BRIGHT) },
  // After Okabe and Ito's palette.
  'color-blind': {
    I: color(0x46a8e0, CYAN),
    O: color(0xc2b520, YELLOW),
    T: color(0xcc79a7, MAGENTA),
    S: color(0x009e73, GREEN),
    Z: color(0xd55e00, RED),
    J: color(0x1f78d0, BLUE + BRIGHT),
    L: color(0xe69f00, RED + BRIGHT),
  },
});

export const seatColor = (look: Look, seat: Seat): Color => colorIn(look, PIECES[seat]);

export const logoColors = (look: Look): Color[] =>
  (['Z', 'inverted', 'I', 'O', 'T', 'S', 'J', 'L'] as const).map((name) => colorIn(look, name));
