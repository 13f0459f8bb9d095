// What each line of four is worth. Its filling is a byte: a bit for each cell that green holds, then
// one for each that yellow holds.
import { range } from '../../basics';
import { AXES, BOARDS, LINE_LENGTH, type BoardName, type Cell, type Line } from '../rules';

export const FULL_LINE = 2 ** LINE_LENGTH - 1;
export const FILLINGS = 2 ** (2 * LINE_LENGTH);

/** To the only player in a line: by their discs, then by how many of its empty cells are due to them. */
const WORTHS = [[], [1, 1, 1, 1], [3, 4, 7], [8, 24]];
/** By discs alone, since an upright line is blocked as soon as it threatens. */
const UPRIGHT_WORTHS = [0, 1, 2, 4];

/** A line, by its number, and a cell's bit in it. */
export interface Place {
  readonly line: number;
  readonly bit: number;
}

export interface Lines {
  readonly shapes: readonly Line[];
  /** For each cell, column after column, its places in lines. */
  readonly places: readonly (readonly Place[])[];
  /** For each line and each of its fillings, how much better off green is. */
  readonly worths: Int8Array;
}

function allLines(board: BoardName): Line[] {
  const { width, height } = BOARDS[board];
  return range(width * height)
    .flatMap((start) =>
      AXES.map(([direction, dx, dy]) => ({
        direction,
        cells: range(LINE_LENGTH).map((n): Cell => [
          Math.floor(start / height) + n * dx,
          (start % height) + n * dy,
        ]),
      })),
    )
    .filter(({ cells }) => cells.every(([column, row]) => column < width && row >= 0 && row < height));
}

/** A cell is due to whoever would get it if its column were the last to fill. Green is player 0. */
function worthTo(player: number, board: BoardName, { direction, cells }: Line, held: number): number {
  const { width, height } = BOARDS[board];
  const empty = cells.filter((_, n) => (held & (1 << n)) === 0);
  const due = empty.filter(([, row]) => ((width - 1) * height + row) % 2 === player);
  const discs = LINE_LENGTH - empty.length;
  return direction === 'vertical' ? UPRIGHT_WORTHS[discs] : WORTHS[discs][due.length];
}

function tabulate(board: BoardName): Lines {
  const { width, height } = BOARDS[board];
  const lines = allLines(board);
  const places = range(width * height).map((): Place[] => []);
  const worths = new Int8Array(lines.length * FILLINGS);
  lines.forEach((shape, line) => {
    shape.cells.forEach(([column, row], n) => places[column * height + row].push({ line, bit: 1 << n }));
    for (let held = 1; held < FULL_LINE; held++) {
      worths[line * FILLINGS + held] = worthTo(0, board, shape, held);
      worths[line * FILLINGS + (held << LINE_LENGTH)] = -worthTo(1, board, shape, held);
    }
  });
  return { shapes: lines, places, worths };
}

const tabulated: Partial<Record<BoardName, Lines>> = {};

export const linesOf = (board: BoardName): Lines => (tabulated[board] ??= tabulate(board));
