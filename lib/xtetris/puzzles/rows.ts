// The puzzles' own small model of the field, so that they stay the same when the CPU changes.
import { range, sum } from '../../basics/numbers';
import { EMPTY, PLACEMENTS, WIDTH, type Field } from '../field';
import type { Move } from '../move';
import { PIECES, shapeOf, type Cell } from '../pieces';

/** The rows that hold a cell, bottom first, each with a bit for every filled column. */
export type Rows = readonly number[];

export const FULL = (1 << WIDTH) - 1;

/** How many bits each row has. */
export const CELLS = new Uint8Array(FULL + 1);
for (let row = 1; row <= FULL; row++) CELLS[row] = CELLS[row >> 1] + (row & 1);

export interface Placement {
  readonly move: Move;
  /** The piece's index in PIECES. */
  readonly kind: number;
  /** The piece alone, moved to its column. */
  readonly rows: Rows;
  /** For each of the piece's columns, the row of its lowest cell. */
  readonly underside: readonly number[];
}

function toPlacement(move: Move): Placement {
  const { cells, width, height } = shapeOf(move.piece, move.rotation);
  const rows = range(height).fill(0);
  const underside = range(width).fill(height);
  for (const [x, y] of cells) {
    rows[y] |= 1 << (move.column + x);
    underside[x] = Math.min(underside[x], y);
  }
  return { move, kind: PIECES.indexOf(move.piece), rows, underside };
}

const ALL = PLACEMENTS.map(toPlacement);
export const PLACEMENTS_BY_KIND = PIECES.map((_, kind) => ALL.filter((placement) => placement.kind === kind));

export function rowsOf(field: Field): Rows {
  const rows = field.map((row) => sum([...row].map((cell, x) => (cell === EMPTY ? 0 : 1 << x))));
  return rows.slice(0, rows.findLastIndex(Boolean) + 1);
}

export const cellsOf = (rows: Rows): Cell[] =>
  rows.flatMap((row, y) => range(WIDTH).flatMap((x): Cell[] => ((row >> x) & 1 ? [[x, y]] : [])));

export function countCells(rows: Rows): number {
  let count = 0;
  for (let y = 0; y < rows.length; y++) count += CELLS[rows[y]];
  return count;
}

export function heightsOf(rows: Rows): number[] {
  const heights: number[] = [];
  for (let x = 0; x < WIDTH; x++) {
    let height = rows.length;
    while (height > 0 && !((rows[height - 1] >> x) & 1)) height--;
    heights.push(height);
  }
  return heights;
}

/** The row in which the piece's bottom comes to rest. */
export function restingRow(heights: readonly number[], { move, underside }: Placement): number {
  let bottom = 0;
  for (let x = 0; x < underside.length; x++)
    bottom = Math.max(bottom, heights[move.column + x] - underside[x]);
  return bottom;
}

/** The field once the piece rests on row `bottom` and the full rows are gone. */
export function dropAt(rows: Rows, piece: Rows, bottom: number): Rows {
  const after: number[] = [];
  const top = bottom + piece.length;
  for (let y = 0; y < top || y < rows.length; y++) {
    const row = (y < rows.length ? rows[y] : 0) | (y >= bottom && y < top ? piece[y - bottom] : 0);
    if (row !== FULL) after.push(row);
  }
  return after;
}

/** The empty cells with a filled one somewhere above them. */
export const holesOf = (rows: Rows): Rows =>
  rows.map((row, y) => rows.slice(y).reduce((cover, above) => cover | above) & ~row);

/** The size of `holesOf`, fast enough for the search. */
export function countHoles(rows: Rows): number {
  let count = 0;
  for (let y = rows.length - 1, cover = 0; y >= 0; cover |= rows[y--]) count += CELLS[cover & ~rows[y]];
  return count;
}

/** What a player dislikes in a field: broken rows, overhangs and holes. */
export function roughness(rows: Rows): number {
  let edges = 0;
  for (let y = 0; y < rows.length; y++) {
    const empty = FULL ^ rows[y];
    edges += CELLS[empty & ~(empty << 1)];
    if (y + 1 < rows.length) edges += 2 * CELLS[empty & rows[y + 1]];
  }
  return edges + countHoles(rows);
}
