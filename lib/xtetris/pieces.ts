import { range } from '../basics';
import type { Cell } from '../game';

export const PIECES = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Piece = (typeof PIECES)[number];

export const ROTATIONS = 4;
export const CELLS_PER_PIECE = 4;

export type { Cell };

export interface Move {
  readonly piece: Piece;
  /** Quarter turns clockwise. */
  readonly rotation: number;
  /** The column of the turned piece's leftmost cell, from 0. */
  readonly column: number;
}

export interface Shape {
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly height: number;
}

const PICTURES: Record<Piece, string[]> = {
  I: ['####'],
  O: ['##', '##'],
  T: ['.#.', '###'],
  S: ['.##', '##.'],
  Z: ['##.', '.##'],
  J: ['#..', '###'],
  L: ['..#', '###'],
};

export const isPiece = (letter: string): letter is Piece => PIECES.some((piece) => piece === letter);

export const perPiece = <T>(value: (piece: Piece) => T): Record<Piece, T> =>
  Object.fromEntries(PIECES.map((piece) => [piece, value(piece)])) as Record<Piece, T>;

function fromPicture(rows: string[]): Shape {
  const cells = rows
    .toReversed()
    .flatMap((row, y) => range(row.length).flatMap((x): Cell[] => (row[x] === '#' ? [[x, y]] : [])));
  return { cells, width: rows[0].length, height: rows.length };
}

const turnClockwise = ({ cells, width, height }: Shape): Shape => ({
  cells: cells.map(([x, y]) => [y, width - 1 - x]),
  width: height,
  height: width,
});

const SHAPES = perPiece((piece) => {
  const turns = [fromPicture(PICTURES[piece])];
  while (turns.length < ROTATIONS) turns.push(turnClockwise(turns[turns.length - 1]));
  return turns;
});

const DISTINCT_ROTATIONS: Record<Piece, number> = { I: 2, O: 1, T: 4, S: 2, Z: 2, J: 4, L: 4 };

export const shapeOf = (piece: Piece, rotation: number): Shape => SHAPES[piece][rotation];

/** The rotations that give different shapes. */
export const distinctRotations = (piece: Piece): number[] => range(DISTINCT_ROTATIONS[piece]);
