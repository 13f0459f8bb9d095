import { range, sum } from '../basics';
import { distinctRotations, PIECES, shapeOf, type Cell, type Move } from './pieces';

export const WIDTH = 10;
export const HEIGHT = 15;

export const EMPTY = '.';
/** A cell that an inversion filled. Any other filled cell holds the letter of its piece. */
export const INVERTED = '#';

/** Always HEIGHT rows of WIDTH characters, bottom first. */
export type Field = readonly string[];

const EMPTY_ROW = EMPTY.repeat(WIDTH);
export const EMPTY_FIELD: Field = range(HEIGHT).map(() => EMPTY_ROW);

export const PLACEMENTS: readonly Move[] = PIECES.flatMap((piece) =>
  distinctRotations(piece).flatMap((rotation) =>
    range(WIDTH - shapeOf(piece, rotation).width + 1).map((column) => ({ piece, rotation, column })),
  ),
);

export const isFull = (row: string): boolean => !row.includes(EMPTY);

export const filledCells = (field: Field): number =>
  sum(field.map((row) => row.replaceAll(EMPTY, '').length));

export const columnHeight = (field: Field, x: number): number =>
  field.findLastIndex((row) => row[x] !== EMPTY) + 1;

/** Where the piece comes to rest, which may be above the field. */
export function landing(field: Field, { piece, rotation, column }: Move): Cell[] {
  const { cells } = shapeOf(piece, rotation);
  const bottom = Math.max(...cells.map(([x, y]) => columnHeight(field, column + x) - y));
  return cells.map(([x, y]) => [column + x, bottom + y]);
}

export const overflows = (cells: readonly Cell[]): boolean => cells.some(([, y]) => y >= HEIGHT);

export function fill(field: Field, cells: readonly Cell[], letter: string): Field {
  const rows = [...field];
  for (const [x, y] of cells) rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
  return rows;
}

/** The full rows that hold one of `cells`. A row that an inversion filled holds none of them, and so scores nothing. */
export const completedRows = (field: Field, cells: readonly Cell[]): number[] =>
  [...new Set(cells.map(([, y]) => y))].filter((y) => isFull(field[y]));

export function removeFullRows(field: Field): Field {
  const kept = field.filter((row) => !isFull(row));
  return [...kept, ...EMPTY_FIELD.slice(kept.length)];
}

export const invertBottom = (field: Field, rows: number): Field =>
  field.map((row, y) => (y < rows ? row.replace(/./g, (cell) => (cell === EMPTY ? INVERTED : EMPTY)) : row));
