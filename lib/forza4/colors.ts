import * as ansi from '../terminal';
import { color, gameColors } from '../terminal';

export const colorIn = gameColors('forza4', {
  classic: {
    board: color(0x1c4fb8, ansi.BLUE),
    hole: color(0x0c2670, ansi.BLACK),
    /** Marks and numbers on the board. */
    chalk: color(0xffffff, ansi.WHITE + ansi.BRIGHT),
    /** Behind a cell that is pointed out. */
    mark: color(0xc42b5f, ansi.RED),
    /** Behind the fours on which a win rests. */
    four: color(0x7a4fd6, ansi.MAGENTA),
    green: color(0x2ed160, ansi.GREEN),
    yellow: color(0xffd728, ansi.YELLOW),
  },
  'high-contrast': {
    board: color(0x000000, ansi.BLACK),
    hole: color(0x3a3a3a, ansi.BLACK + ansi.BRIGHT),
    green: color(0x00ff5f, ansi.GREEN),
    yellow: color(0xffff5f, ansi.YELLOW),
  },
  // After Okabe and Ito's palette: the discs differ in lightness and in blue, not in red and green.
  'color-blind': {
    board: color(0x303030, ansi.BLACK),
    hole: color(0x121212, ansi.BLACK + ansi.BRIGHT),
    mark: color(0x8f3f00, ansi.RED),
    four: color(0x27508f, ansi.BLUE),
    green: color(0x00a5a0, ansi.CYAN),
    yellow: color(0xfff07a, ansi.YELLOW),
  },
});
