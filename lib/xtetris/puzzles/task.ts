import { sum } from '../../basics/numbers';
import type { Goal } from '../../game/puzzle';
import { WIDTH } from '../field';
import { CELLS_PER_PIECE, PIECES } from '../pieces';
import { piecesLeft, POINTS, type State } from '../rules';
import { countCells, dropAt, FULL, rowsOf, type Placement, type Rows } from './rows';

export const GOALS = ['clear', 'score'] as const;
export type GoalKind = (typeof GOALS)[number];

const COUNT_BITS = 4;
/** The largest stock that a puzzle may have. */
export const MOST_PIECES = (1 << COUNT_BITS) - 1;

/** What is left to do. Clearing the field is a matter of points too, if every row is worth one. */
export interface Task {
  readonly kind: GoalKind;
  readonly rows: Rows;
  /** Four bits for each kind of piece. */
  readonly stock: number;
  readonly pieces: number;
  /** The points or rows still missing. */
  readonly need: number;
}

export const oneOf = (kind: number): number => 1 << (COUNT_BITS * kind);
export const countOf = (stock: number, kind: number): number => (stock >> (COUNT_BITS * kind)) & MOST_PIECES;

export const keyOf = ({ need, stock, rows }: Task): string =>
  String.fromCharCode(need, stock >> 16, stock & 0xffff, ...rows);

export const worth = (kind: GoalKind, rows: number): number => (kind === 'clear' ? rows : POINTS[rows]);

export const isPuzzlePosition = (rows: Rows, pieces: number): boolean =>
  pieces > 0 && pieces <= MOST_PIECES && !rows.includes(0) && !rows.includes(FULL);

export function taskOf(goal: Goal, { fields, stock, scores }: State): Task {
  const rows = rowsOf(fields[0]);
  const pieces = piecesLeft(stock);
  const allRows = Math.ceil((countCells(rows) + CELLS_PER_PIECE * pieces) / WIDTH);
  return {
    kind: goal.kind === 'clear' ? 'clear' : 'score',
    rows,
    stock: sum(PIECES.map((piece, kind) => stock[piece] * oneOf(kind))),
    pieces,
    need: goal.kind === 'clear' ? allRows : Math.max(0, (goal.target ?? 0) - scores[0]),
  };
}

export const rowsCleared = (before: Task, after: Rows, piece: Rows, bottom: number): number =>
  Math.max(before.rows.length, bottom + piece.length) - after.length;

export function advance(task: Task, placement: Placement, bottom: number): Task {
  const rows = dropAt(task.rows, placement.rows, bottom);
  return {
    kind: task.kind,
    rows,
    stock: task.stock - oneOf(placement.kind),
    pieces: task.pieces - 1,
    need: Math.max(0, task.need - worth(task.kind, rowsCleared(task, rows, placement.rows, bottom))),
  };
}
