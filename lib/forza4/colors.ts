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

export const colorIn = gameColors('forza4', {
  classic: {
    board: color(0x1c4fb8, BLUE),
    hole: color(0x0c2670, BLACK),
    /** Marks and numbers on the board. */
    chalk: color(0xffffff, WHITE + BRIGHT),
    /** Behind a cell that is pointed out. */
    mark: color(0xc42b5f, RED),
    /** Behind the fours on which a win rests. */
    four: color(0x7a4fd6, MAGENTA),
    green: color(0x2ed160, GREEN),
    yellow: color(0xffd728, YELLOW),
  },
  'high-contrast': {
    board: color(0x000000, BLACK),
    hole: color(0x3a3a3a, BLACK + BRIGHT),
    green: color(0x00ff5f, GREEN),
    yellow: color(0xffff5f, YELLOW),
  },
  // After Okabe and Ito's palette: the discs differ in lightness and in blue, not in red and green.
  'color-blind': {
    board: color(0x303030, BLACK),
    hole: color(0x121212, BLACK + BRIGHT),
    mark: color(0x8f3f00, RED),
    four: color(0x27508f, BLUE),
    green: color(0x00a5a0, CYAN),
    yellow: color(0xfff07a, YELLOW),
  },
});
