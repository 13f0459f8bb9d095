// A threat is an empty cell that would complete a four. The mover is the side to move, and the waiter the other.
import { range } from '../../basics';
import { AXES, BOARDS, colorOfMove, LINE_LENGTH, openColumns, ownerOfRow } from '../rules';
import type { Cell, Color, Column, Direction, State } from '../rules';

export const moverOf = ({ moves }: State): Color => colorOfMove(moves.length);

export const waiterOf = ({ moves }: State): Color => colorOfMove(moves.length + 1);

export const landing = ({ columns }: State, column: Column): Cell => [column, columns[column].length];

export const above = ([x, y]: Cell): Cell => [x, y + 1];

/** The direction of the four that a disc of this colour would complete on a cell. */
export function fourAt({ board, columns }: State, [x, y]: Cell, color: Color): Direction | undefined {
  if (y >= BOARDS[board].height) return undefined;
  const run = (dx: number, dy: number): number => {
    let length = 0;
    while (columns[x + (length + 1) * dx]?.[y + (length + 1) * dy] === color) length++;
    return length;
  };
  return AXES.find(([, dx, dy]) => run(dx, dy) + run(-dx, -dy) >= LINE_LENGTH - 1)?.[0];
}

const landings = (state: State): Cell[] => openColumns(state).map((column) => landing(state, column));

/** The threats that can be played at once. */
export const openThreats = (state: State, color: Color): Cell[] =>
  landings(state).filter((cell) => fourAt(state, cell, color));

/** The threats that are just above a playable cell. */
export const nextThreats = (state: State, color: Color): Cell[] =>
  landings(state)
    .map(above)
    .filter((cell) => fourAt(state, cell, color));

export const allThreats = (state: State, color: Color): Cell[] =>
  landings(state)
    .flatMap(([x, y]) => range(BOARDS[state.board].height - y).map((n): Cell => [x, y + n]))
    .filter((cell) => fourAt(state, cell, color));

export const rowOwner = ({ board }: State, row: number): Color => colorOfMove(ownerOfRow(board, row));
