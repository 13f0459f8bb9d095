// What counting alone can prove about a position. Rows move down whole, so these hold whatever is cleared first.
import { range } from '../../../basics/numbers';
import { I_PIECE } from '../../cpu/placements';
import { CELLS_IN, FULL_ROW } from '../../cpu/stack';
import { HEIGHT, WIDTH } from '../../field';
import { CELLS_PER_PIECE } from '../../pieces';
import { bestPoints } from '../../rules';
import { countHoles, type Rows } from '../rows';
import { countOf, type SoloPosition } from './position';

/** The most that so many rows can be worth. Only an I clears four at once. */
export const bestWorth = ({ goal, stock }: SoloPosition, rows: number): number =>
  goal === 'clear' ? rows : bestPoints(rows, countOf(stock, I_PIECE));

export function rowsNeeded(position: SoloPosition): number {
  let rows = 0;
  while (bestWorth(position, rows) < position.need) rows++;
  return rows;
}

const rowsByGap = new Uint8Array(WIDTH + 1);

/** Which rows the stock has enough cells to complete. */
export interface RowsToFill {
  /** How many cells of the stock may end in rows that are never cleared. Below 0 the goal is out of reach. */
  readonly spare: number;
  /** A bit for each row that the stock might fill. */
  readonly usable: number;
  /** Whether every usable row must be filled, with no cell to spare. */
  readonly exact: boolean;
}

/** At best, the stock goes into the `count` rows that lack the fewest cells. */
export function rowsToFill({ rows, pieces }: SoloPosition, count: number): RowsToFill {
  for (let gap = 0; gap <= WIDTH; gap++) rowsByGap[gap] = 0;
  for (let y = 0; y < rows.length; y++) rowsByGap[WIDTH - CELLS_IN[rows[y]]]++;
  let spare = CELLS_PER_PIECE * pieces;
  let widest = 0;
  for (let left = count; left > 0;) {
    const taken = ++widest === WIDTH ? left : Math.min(left, rowsByGap[widest]);
    spare -= taken * widest;
    left -= taken;
  }
  let usable = 0;
  let choices = 0;
  const top = spare > 0 ? HEIGHT : Math.max(rows.length, count);
  for (let y = 0; y < top && spare >= 0; y++) {
    if (WIDTH - (y < rows.length ? CELLS_IN[rows[y]] : 0) > widest + spare) continue;
    usable |= 1 << y;
    choices++;
  }
  return { spare, usable, exact: spare === 0 && choices === count };
}

/** A row with three bits for each column, so that one sum counts the cells of all ten, modulo 4. */
const SPREAD = Int32Array.from(range(FULL_ROW + 1), (row) => parseInt(row.toString(2), 8));
const MODULO_4 = 3 * SPREAD[FULL_ROW];

/**
 * No piece can cross between two columns that are never both empty in one row. Returns the columns of the
 * narrowest part so walled off that whole pieces cannot fill it, or 0.
 */
export function walledColumns(rows: Rows, { usable, exact }: RowsToFill): number {
  if (!exact) return 0;
  let crossings = 0;
  let counts = 0;
  for (let y = 0; usable >> y; y++) {
    if (!((usable >> y) & 1)) continue;
    const gap = y < rows.length ? FULL_ROW ^ rows[y] : FULL_ROW;
    crossings |= gap & (gap >> 1);
    counts = (counts + SPREAD[gap]) & MODULO_4;
  }
  let narrowest = 0;
  for (let x = 0, columns = 0, cells = 0; x < WIDTH; x++) {
    columns |= 1 << x;
    cells += (counts >> (3 * x)) & 3;
    if ((crossings >> x) & 1) continue;
    if (cells % CELLS_PER_PIECE && (!narrowest || CELLS_IN[columns] < CELLS_IN[narrowest]))
      narrowest = columns;
    columns = cells = 0;
  }
  return narrowest;
}

/** Null if counting cells, or holes, shows that the goal is out of reach. */
export function viableRows(position: SoloPosition): RowsToFill | null {
  if (position.goal === 'flat' && countHoles(position.rows) > 0) return null;
  const toFill = rowsToFill(position, rowsNeeded(position));
  return toFill.spare < 0 || walledColumns(position.rows, toFill) ? null : toFill;
}

/** How many cells of a piece that rests on row `bottom` would lie in rows that cannot be filled. */
export function wasted({ usable }: RowsToFill, piece: Rows, bottom: number): number {
  let cells = 0;
  for (let y = 0; y < piece.length; y++) if (!((usable >> (bottom + y)) & 1)) cells += CELLS_IN[piece[y]];
  return cells;
}
