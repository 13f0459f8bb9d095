import { range } from '../../basics';
import { isAmong } from '../../game';
import {
  allLines,
  BOARDS,
  LINE_LENGTH,
  type BoardName,
  type Cell,
  type Color,
  type Column,
  type State,
} from '../rules';
import { landing, moverOf, waiterOf } from './threats';

/** Four cells in a line, from the left or, in a column, from the bottom. */
export type Four = readonly Cell[];

export const allFours = (board: BoardName): Four[] => allLines(board).map(({ cells }) => cells);

export const emptyCells = ({ columns }: State, four: Four): Cell[] =>
  four.filter(([x, y]) => y >= columns[x].length);

/** The fours in which the other colour has no disc. */
export const openFours = ({ board, columns }: State, color: Color): Four[] =>
  allFours(board).filter((four) => four.every(([x, y]) => (columns[x][y] ?? color) === color));

/** The fours that the mover could still make with a disc in this column. */
export const waysThrough = (state: State, column: Column): Four[] =>
  openFours(state, moverOf(state)).filter((four) => isAmong(four, landing(state, column)));

/** The open fours in which this colour has a disc. */
export const startedFours = (state: State, color: Color): Four[] =>
  openFours(state, color).filter((four) => emptyCells(state, four).length < LINE_LENGTH);

/** The fours that a disc of this colour would complete on an empty cell. */
export const foursCompletedAt = (state: State, cell: Cell, color: Color): Four[] =>
  openFours(state, color).filter((four) => emptyCells(state, four).every((other) => isAmong([cell], other)));

/**
 * The fours that the waiting player gets by answering every move in the same column, if that is sure to
 * win; otherwise none. It needs no search: in each column the mover gets the first empty cell, the waiting
 * player the second, and so on. On 6x7 every column starts odd, so this applies only late in a game.
 */
export function followUpFours(state: State): Four[] {
  const { width, height } = BOARDS[state.board];
  const isAnswer = ([x, y]: Cell): boolean => (y - state.columns[x].length) % 2 === 1;
  const answered = openFours(state, waiterOf(state)).filter((four) =>
    emptyCells(state, four).every(isAnswer),
  );

  /** Whether the mover must lose on the way to these cells, by playing under all that a four still needs. */
  const isOutOfReach = (cells: readonly Cell[]): boolean =>
    answered.some((four) =>
      emptyCells(state, four).every(([x, y]) => cells.some(([column, row]) => column === x && row > y)),
    );

  const moverFours = openFours(state, moverOf(state))
    .map((four) => emptyCells(state, four))
    .filter((cells) => !cells.some(isAnswer));
  // There is no answer to a disc in the top row, so the mover must never get to play one.
  const unanswered = range(width)
    .map((x): Cell => [x, height - 1])
    .filter((top) => state.columns[top[0]].length < height && !isAnswer(top));
  return moverFours.every(isOutOfReach) && unanswered.every((top) => isOutOfReach([top])) ? answered : [];
}
