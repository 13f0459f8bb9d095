import { range } from '../../basics';
import { AXES, BOARDS, LINE_LENGTH, type BoardName, type Cell, type Color, type State } from '../rules';
import { sameCell } from './winning-cells';

/** Four cells in a line, from the left or, in a column, from the bottom. */
export type Four = readonly Cell[];

function listFours(board: BoardName): Four[] {
  const { width, height } = BOARDS[board];
  const isInside = ([x, y]: Cell): boolean => x < width && y >= 0 && y < height;
  return range(width * height)
    .flatMap((n) =>
      AXES.map(([, dx, dy]) =>
        range(LINE_LENGTH).map((i): Cell => [(n % width) + i * dx, Math.floor(n / width) + i * dy]),
      ),
    )
    .filter((four) => four.every(isInside));
}

const listed: Partial<Record<BoardName, Four[]>> = {};

/** Each four is always the same object, so that fours can be compared with `===`. */
export const allFours = (board: BoardName): readonly Four[] => (listed[board] ??= listFours(board));

export const emptyCells = ({ columns }: State, four: Four): Cell[] =>
  four.filter(([x, y]) => y >= columns[x].length);

/** The fours in which the other colour has no disc. */
export const openFours = ({ board, columns }: State, color: Color): Four[] =>
  allFours(board).filter((four) => four.every(([x, y]) => (columns[x][y] ?? color) === color));

/** The open fours in which this colour has a disc. */
export const startedFours = (state: State, color: Color): Four[] =>
  openFours(state, color).filter((four) => emptyCells(state, four).length < LINE_LENGTH);

/** The fours that a disc of this colour would complete on an empty cell. */
export const foursCompletedAt = (state: State, cell: Cell, color: Color): Four[] =>
  openFours(state, color).filter((four) => emptyCells(state, four).every((other) => sameCell(other, cell)));
