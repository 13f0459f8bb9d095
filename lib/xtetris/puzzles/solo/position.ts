import { range, sum } from '../../../basics';
import type { Goal } from '../../../game';
import { I_PIECE, type Placement } from '../../cpu/placements';
import { CELLS_IN, FULL_ROW, Stack } from '../../cpu/stack';
import { HEIGHT, WIDTH } from '../../field';
import { CELLS_PER_PIECE, perPiece, PIECES } from '../../pieces';
import { bestPoints, piecesLeft, POINTS, rowsLeft, type State, type Stock } from '../../rules';
import { countHoles, rowsOf, type Rows } from '../position';

const SOLO_GOALS = ['clear', 'score', 'flat'] as const;
export type SoloGoal = (typeof SOLO_GOALS)[number];

const COUNT_BITS = 4;
const COUNT_MASK = (1 << COUNT_BITS) - 1;

/** A solo position in the form that the search uses, with what the goal still asks for. */
export interface SoloPosition {
  readonly goal: SoloGoal;
  readonly rows: Rows;
  /** Four bits for each kind of piece, in the order of PIECES. */
  readonly stock: number;
  readonly pieces: number;
  /** The points still missing; for `clear`, the rows. */
  readonly need: number;
}

export const oneOf = (piece: number): number => 1 << (COUNT_BITS * piece);
export const countOf = (stock: number, piece: number): number => (stock >> (COUNT_BITS * piece)) & COUNT_MASK;
export const unpackStock = (stock: number): Stock =>
  perPiece((piece) => countOf(stock, PIECES.indexOf(piece)));

export const keyOf = ({ need, stock, rows }: SoloPosition): string =>
  String.fromCharCode(need, stock >> 16, stock & 0xffff, ...rows);

/** How much of `need` a clear of so many rows meets. */
export const worth = (goal: SoloGoal, rows: number): number => (goal === 'clear' ? rows : POINTS[rows]);

export const hasPar = ({ goal, need }: SoloPosition): boolean => goal === 'score' && need === 0;

export function positionOf({ kind, target = 0 }: Goal, state: State): SoloPosition {
  const { fields, stock, scores } = state;
  return {
    goal: SOLO_GOALS.find((goal) => goal === kind) ?? 'score',
    rows: rowsOf(fields[0]),
    stock: sum(PIECES.map((piece, index) => stock[piece] * oneOf(index))),
    pieces: piecesLeft(stock),
    need: kind === 'clear' ? Math.ceil(rowsLeft(state)) : Math.max(0, target - scores[0]),
  };
}

const stack = new Stack();

/** The position after a move, and how many rows the move completed. */
export function advance(
  position: SoloPosition,
  placement: Placement,
  bottom: number,
): { next: SoloPosition; completed: number } {
  const { goal, rows, stock, pieces, need } = position;
  const completed = stack.load(rows).drop(placement, bottom);
  const next = {
    goal,
    rows: stack.toRows(),
    stock: stock - oneOf(placement.piece),
    pieces: pieces - 1,
    need: Math.max(0, need - worth(goal, completed)),
  };
  return { next, completed };
}

// The rest of this file rules out positions by counting cells, without a search. A clear moves whole rows down, so
// these bounds hold in whatever order the rows are cleared.
/** The most of `need` that clearing so many rows can meet. */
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

/** Counts cells for the best case, in which the stock goes into the `count` rows that lack the fewest. */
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

/** The rows that the stock can fill, or null if counting cells or holes shows that the goal is out of reach. */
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
