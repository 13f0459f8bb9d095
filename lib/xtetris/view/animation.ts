import { range } from '../../basics';
import { opponent, type Match } from '../../game';
import { fill, HEIGHT, invertBottom, isFull, overflows, type Field } from '../field';
import type { Cell } from '../pieces';
import type { XTetris } from '../types';

/** One frame of a move. */
export interface Still {
  readonly milliseconds: number;
  readonly fields: readonly Field[];
  /** The piece on its way down. */
  readonly falling?: readonly Cell[];
  /** The mover's rows that light up. */
  readonly flashing?: readonly number[];
  /** The opponent's rows that have been inverted so far. */
  readonly inverted?: readonly number[];
}

const ROWS_PER_FRAME = 3;

/** The piece falls, full rows flash, then the opponent's rows turn over one by one. */
export function stills({ states, played }: Match<XTetris>): Still[] {
  const after = states[played];
  if (!after.last || overflows(after.last.cells)) return [];
  const { seat, move, cells, inverted } = after.last;
  const before = states[played - 1].fields;

  const room = HEIGHT - Math.max(...cells.map(([, y]) => y));
  const fall = range(Math.floor(room / ROWS_PER_FRAME)).map((frame): Still => {
    const lift = room - frame * ROWS_PER_FRAME;
    return { milliseconds: 18, fields: before, falling: cells.map(([x, y]) => [x, y + lift]) };
  });

  const landed = before.with(seat, fill(before[seat], cells, move.piece));
  const full = range(HEIGHT).filter((y) => isFull(landed[seat][y]));
  const flashes = full.length > 0 ? [full, [], full] : [];
  const flash = flashes.map((flashing): Still => ({ milliseconds: 90, fields: landed, flashing }));

  const victim = opponent(seat);
  const inversion = range(inverted).map((row): Still => ({
    milliseconds: 130,
    fields: after.fields.with(victim, invertBottom(before[victim], row + 1)),
    inverted: range(row + 1),
  }));
  return [...fall, ...flash, ...inversion];
}

/** The cells of the last piece that were not cleared, at their positions after full rows were removed. */
export function latestCells({ states, played }: Match<XTetris>): Cell[] {
  const { last } = states[played];
  if (!last || overflows(last.cells)) return [];
  const landed = fill(states[played - 1].fields[last.seat], last.cells, last.move.piece);
  return last.cells
    .filter(([, y]) => !isFull(landed[y]))
    .map(([x, y]) => [x, y - landed.slice(0, y).filter(isFull).length]);
}
