// A field as an immutable list of row masks. Pieces are dropped on it by the CPU's `Stack` and `Skyline`.
import { range, sum } from '../../basics';
import { ALL_PLACEMENTS } from '../cpu/placements';
import { CELLS_IN, FULL_ROW, Skyline, Stack } from '../cpu/stack';
import { EMPTY_FIELD, fill, INVERTED, WIDTH, type Field } from '../field';
import { PIECES, type Cell } from '../pieces';

/** The rows up to the highest that holds a cell, bottom first, each with a bit for every filled column. */
export type Rows = readonly number[];

export const PLACEMENTS_BY_PIECE = PIECES.map((_, piece) =>
  ALL_PLACEMENTS.filter((placement) => placement.piece === piece),
);

export const rowsOf = (field: Field): Rows => Stack.of(field).toRows();

const [stack, skyline] = [new Stack(), new Skyline()];

/** The next call overwrites the result. */
export const skylineOf = (rows: Rows): Skyline => skyline.trace(stack.load(rows));

export const cellsOf = (rows: Rows): Cell[] =>
  rows.flatMap((row, y) => range(WIDTH).flatMap((x): Cell[] => ((row >> x) & 1 ? [[x, y]] : [])));

/** A field without colours, for a position that nobody will see. */
export const greyField = (rows: Rows): Field => fill(EMPTY_FIELD, cellsOf(rows), INVERTED);

/** The rows under columns of these heights, less those that would be full. */
export const rowsUnder = (heights: readonly number[]): Rows =>
  range(Math.max(...heights))
    .map((y) => sum(heights.map((height, x) => (height > y ? 1 << x : 0))))
    .filter((row) => row !== FULL_ROW);

/** The empty cells with a filled one somewhere above them. */
export const holesOf = (rows: Rows): Rows =>
  rows.map((row, y) => rows.slice(y).reduce((cover, above) => cover | above) & ~row);

/** The size of `holesOf`, fast enough for the search. */
export function countHoles(rows: Rows): number {
  let count = 0;
  for (let y = rows.length - 1, cover = 0; y >= 0; cover |= rows[y--]) count += CELLS_IN[cover & ~rows[y]];
  return count;
}

/** What a player dislikes in a field: broken rows, overhangs and holes. */
export function roughness(rows: Rows): number {
  let edges = 0;
  for (let y = 0; y < rows.length; y++) {
    const empty = FULL_ROW ^ rows[y];
    edges += CELLS_IN[empty & ~(empty << 1)];
    if (y + 1 < rows.length) edges += 2 * CELLS_IN[empty & rows[y + 1]];
  }
  return edges + countHoles(rows);
}
