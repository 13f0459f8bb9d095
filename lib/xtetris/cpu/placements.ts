import { range, sum, type Random } from '../../basics';
import { PLACEMENTS } from '../field';
import { distinctRotations, PIECES, shapeOf, type Move } from '../pieces';

/** A move, with the masks that let a search drop it quickly. */
export interface Placement {
  readonly move: Move;
  /** Its position among all the placements. */
  readonly index: number;
  /** The piece's position in PIECES, which is how the search indexes a stock. */
  readonly piece: number;
  readonly column: number;
  /** The piece's rows as bitmasks, bottom first, already shifted to its column. */
  readonly masks: readonly number[];
  /** For each of the piece's columns, the row of its lowest cell. */
  readonly underside: readonly number[];
}

export const I_PIECE = PIECES.indexOf('I');

function compile(move: Move, index: number): Placement {
  const { piece, rotation, column } = move;
  const { cells, width, height } = shapeOf(piece, rotation);
  const maskOf = (row: number): number => sum(cells.map(([x, y]) => (y === row ? 1 << (column + x) : 0)));
  const lowestIn = (offset: number): number =>
    Math.min(...cells.filter(([x]) => x === offset).map(([, y]) => y));
  return {
    move,
    index,
    piece: PIECES.indexOf(piece),
    column,
    masks: range(height).map(maskOf),
    underside: range(width).map(lowestIn),
  };
}

export const ALL_PLACEMENTS: readonly Placement[] = PLACEMENTS.map(compile);

/** Rotations that give the same shape share a placement. */
export function placementOf({ piece, rotation, column }: Move): Placement {
  const turns = rotation % distinctRotations(piece).length;
  const first = PLACEMENTS.findIndex((move) => move.piece === piece && move.rotation === turns);
  return ALL_PLACEMENTS[first + column];
}

/** Whether two moves put the same shape in the same place. */
export const isSameMove = (one: Move, other: Move): boolean => placementOf(one) === placementOf(other);

/** A bonus in points for each placement, drawn anew at each move, so that seeds give different games. */
export type Noise = readonly number[];

/** In points: enough to choose among moves that are about equal. */
const SLIGHT = 0.1;

export const drawNoise = (random: Random, largest = SLIGHT): Noise =>
  ALL_PLACEMENTS.map(() => largest * random());

export const NO_NOISE: Noise = ALL_PLACEMENTS.map(() => 0);
