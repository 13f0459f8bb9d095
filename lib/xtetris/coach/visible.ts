// The faults that need no search. They are shown on every key while the player aims.
import { range, type Text } from '../../basics';
import type { Seat } from '../../game';
import { columnHeight, EMPTY, filledCells, overflows, WIDTH, type Field } from '../field';
import type { Cell, Move } from '../pieces';
import { ATTACK_ROWS, LARGEST_CLEAR, preview, rowsLeft, type Drop, type State } from '../rules';
import { faultText as text } from './text';

/** A column is a well when at least this many rows lack nothing else. */
const SHALLOWEST_WELL = 2;

/** The empty cells that have a filled one above them. */
export const holesIn = (field: Field): Cell[] =>
  range(WIDTH).flatMap((x) =>
    range(columnHeight(field, x)).flatMap((y): Cell[] => (field[y][x] === EMPTY ? [[x, y]] : [])),
  );

/** The open cells that end up under the piece, unless the rows that it clears open them again. */
export function coveredCells(field: Field, { cells, completed }: Drop): Cell[] {
  const staying = cells.filter(([, y]) => !completed.includes(y));
  return [...new Set(staying.map(([x]) => x))].flatMap((column) => {
    const underside = Math.min(...cells.filter(([x]) => x === column).map(([, y]) => y));
    const top = columnHeight(field, column);
    return range(underside - top).map((n): Cell => [column, top + n]);
  });
}

export const coveredBy = ({ fields }: State, drop: Drop): Cell[] => coveredCells(fields[drop.seat], drop);

/** The cells of the well that the drop covers, if it covers one. */
export function coveredWell(state: State, drop: Drop): Cell[] {
  const field = state.fields[drop.seat];
  const gaps = coveredBy(state, drop).filter(([, y]) => filledCells([field[y]]) === WIDTH - 1);
  const inColumn = (column: number): Cell[] => gaps.filter(([x]) => x === column);
  return gaps.map(([x]) => inColumn(x)).find(({ length }) => length >= SHALLOWEST_WELL) ?? [];
}

/** An I that clears fewer than four rows when none is spare. Solo only: in versus, using it up may be the purpose. */
export const wastesI = (state: State, { move, completed }: Drop): boolean =>
  state.setup.mode === 'solo' &&
  move.piece === 'I' &&
  completed.length < LARGEST_CLEAR &&
  state.stock.I <= Math.floor(rowsLeft(state) / LARGEST_CLEAR);

/**
 * Whether the drop starts a stack above the rows that an attack inverts, and leaves those rows at most half full.
 * Inverting them would then bring them nearer to full, so the cells that it covers are no fault.
 */
export function liftsStack(state: State, drop: Drop): boolean {
  const { setup, fields, stock } = state;
  const canBeAttacked = setup.mode === 'versus' && stock.I + stock.J + stock.L > 1;
  const covered = coveredBy(state, drop);
  return (
    canBeAttacked &&
    covered.length >= ATTACK_ROWS &&
    covered.every(([, y]) => y < LARGEST_CLEAR) &&
    drop.cells.every(([, y]) => y >= ATTACK_ROWS) &&
    fields[drop.seat].slice(0, ATTACK_ROWS).every((row) => filledCells([row]) <= WIDTH / 2)
  );
}

/** The worst visible fault of `move` on the field of `seat`. An overflow has none, since it has its own warning. */
export function visibleFault(state: State, seat: Seat, move: Move): Text | null {
  const drop = preview(state, seat, move);
  if (overflows(drop.cells)) return null;
  const [well, covered] = [coveredWell(state, drop), coveredBy(state, drop)];
  if (well.length > 0) return text.blocksWell(well[0][0]);
  if (covered.length > 0 && !liftsStack(state, drop)) return text.covers(covered.length);
  return wastesI(state, drop) ? text.wastesI : null;
}
