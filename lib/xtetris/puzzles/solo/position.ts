import { sum } from '../../../basics/numbers';
import type { Goal } from '../../../game/puzzle';
import type { Placement } from '../../cpu/placements';
import { FULL_ROW, Stack } from '../../cpu/stack';
import { perPiece, PIECES } from '../../pieces';
import { piecesLeft, POINTS, rowsLeft, type State, type Stock } from '../../rules';
import { rowsOf, type Rows } from '../rows';

export const SOLO_GOALS = ['clear', 'score', 'flat'] as const;
export type SoloGoal = (typeof SOLO_GOALS)[number];

const COUNT_BITS = 4;
/** The largest stock that a solo puzzle may have. */
export const MOST_PIECES = (1 << COUNT_BITS) - 1;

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
export const countOf = (stock: number, piece: number): number =>
  (stock >> (COUNT_BITS * piece)) & MOST_PIECES;
export const unpackStock = (stock: number): Stock =>
  perPiece((piece) => countOf(stock, PIECES.indexOf(piece)));

export const keyOf = ({ need, stock, rows }: SoloPosition): string =>
  String.fromCharCode(need, stock >> 16, stock & 0xffff, ...rows);

/** How much of `need` a clear of so many rows meets. */
export const worth = (goal: SoloGoal, rows: number): number => (goal === 'clear' ? rows : POINTS[rows]);

export const isPuzzlePosition = (rows: Rows, pieces: number): boolean =>
  pieces > 0 && pieces <= MOST_PIECES && !rows.includes(0) && !rows.includes(FULL_ROW);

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

/** A move, and the position that it leads to. */
export interface Successor {
  readonly placement: Placement;
  readonly completed: number;
  readonly next: SoloPosition;
}

const stack = new Stack();

export function advance(position: SoloPosition, placement: Placement, bottom: number): Successor {
  const { goal, rows, stock, pieces, need } = position;
  const completed = stack.load(rows).drop(placement, bottom);
  const next = {
    goal,
    rows: stack.toRows(),
    stock: stock - oneOf(placement.piece),
    pieces: pieces - 1,
    need: Math.max(0, need - worth(goal, completed)),
  };
  return { placement, completed, next };
}
