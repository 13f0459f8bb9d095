// Drafts a puzzle by playing backwards from its end, so that it has a solution from the first.
import { range } from '../../core/numbers';
import { pick, type Random } from '../../core/random';
import { WIDTH } from '../field';
import {
  FULL,
  heightsOf,
  PLACEMENTS_BY_KIND,
  restingRow,
  roughness,
  type Placement,
  type Rows,
} from './rows';
import { oneOf, worth, type GoalKind, type Task } from './task';

/** How far chance may outweigh tidiness in the choice of a piece to lift. */
const WHIM = 3;
const MOST_LEFT_OVER = 6;

export interface Draft {
  readonly kind: GoalKind;
  /** The kinds of piece to draw on. */
  readonly kinds: readonly number[];
  /** How many rows each move clears, from the last move to the first. */
  readonly clears: readonly number[];
}

/** The field before the piece fell, if it can have been the last to fall and to fill every full row. */
function lift(rows: Rows, heights: readonly number[], placement: Placement): Rows | null {
  const { rows: piece, move } = placement;
  let top = piece.length;
  while (!((piece[top - 1] >> move.column) & 1)) top--;
  const bottom = heights[move.column] - top;
  if (bottom < 0 || bottom + piece.length > rows.length) return null;
  for (let y = 0; y < piece.length; y++) if (piece[y] & ~rows[bottom + y]) return null;
  const before = rows.slice();
  for (let y = 0; y < piece.length; y++) before[bottom + y] ^= piece[y];
  while (before.at(-1) === 0) before.pop();
  if (before.includes(FULL) || before.includes(0)) return null;
  return restingRow(heightsOf(before), placement) === bottom ? before : null;
}

function stepBack(task: Task, cleared: number, kinds: readonly number[], random: Random): Task | null {
  const at = Math.floor(random() * (task.rows.length + 1));
  const rows = task.rows.toSpliced(at, 0, ...range(cleared).fill(FULL));
  const heights = heightsOf(rows);
  let best: Task | null = null;
  let least = Infinity;
  for (const kind of kinds) {
    for (const placement of PLACEMENTS_BY_KIND[kind]) {
      const before = lift(rows, heights, placement);
      if (!before) continue;
      const cost = roughness(before) + WHIM * random();
      if (cost >= least) continue;
      least = cost;
      best = {
        kind: task.kind,
        rows: before,
        stock: task.stock + oneOf(kind),
        pieces: task.pieces + 1,
        need: task.need + worth(task.kind, cleared),
      };
    }
  }
  return best;
}

/** A few cells in a row, which a score puzzle leaves behind. */
function leftOver(random: Random): Rows {
  const cells = pick(random, range(MOST_LEFT_OVER + 1));
  return cells === 0 ? [] : [((1 << cells) - 1) << pick(random, [0, WIDTH - cells])];
}

/** Null at a dead end. */
export function rewind({ kind, kinds, clears }: Draft, random: Random): Task | null {
  let task: Task | null = {
    kind,
    rows: kind === 'clear' ? [] : leftOver(random),
    stock: 0,
    pieces: 0,
    need: 0,
  };
  for (const cleared of clears) {
    const later: Task = task;
    task =
      stepBack(later, cleared, kinds, random) ?? (cleared ? stepBack(later, cleared, kinds, random) : null);
    if (!task) return null;
  }
  return task;
}
