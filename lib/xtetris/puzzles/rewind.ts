// Drafts a puzzle by playing backwards from its end, so that it has a solution from the first.
import { range } from '../../basics/numbers';
import { pick, type Random } from '../../basics/random';
import { WIDTH } from '../field';
import { planRows, rowsNeeded } from './bounds';
import type { Level } from './levels';
import {
  CELLS,
  countHoles,
  FULL,
  heightsOf,
  PLACEMENTS_BY_KIND,
  restingRow,
  roughness,
  type Placement,
  type Rows,
} from './rows';
import { countOf, keyOf, oneOf, worth, type GoalKind, type Task } from './task';

const DRAFTS_PER_PIECE = 20;
/** How many rows a move clears, drawn from these. With small clears, the draft's score is seldom the best. */
const CLEARS = { clear: [0, 0, 1, 1, 1, 1, 2, 2, 3], score: [0, 0, 0, 0, 1, 2, 2, 3, 3, 4] };
/** How far chance may outweigh tidiness in the choice of a piece to lift. */
const WHIM = 5;
const MOST_OF_A_KIND = 3;
const MOST_LEFT_OVER = 6;
/** Two rows with so few cells make a tower, which nobody builds. */
const THIN_ROW = 3;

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

/** Puts `cleared` full rows back, and takes out the piece that leaves the tidiest field. */
function stepBack(task: Task, cleared: number, kinds: readonly number[], random: Random): Task | null {
  const at = Math.floor(random() * (task.rows.length + 1));
  const rows = task.rows.toSpliced(at, 0, ...range(cleared).fill(FULL));
  const heights = heightsOf(rows);
  let best: Task | null = null;
  let least = Infinity;
  for (const kind of kinds) {
    if (countOf(task.stock, kind) === MOST_OF_A_KIND) continue;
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

/** Every run of cells in a row stands on something. */
const isGrounded = (rows: Rows): boolean =>
  rows.every((row, y) => {
    let held = row & (y === 0 ? FULL : rows[y - 1]);
    held |= row & ((held << 1) | (held >> 1));
    return held === row;
  });

const suitsLevel = (task: Task, { mostRows, mostHoles, mostSpare }: Level): boolean =>
  task.need > 0 &&
  task.rows.length <= mostRows &&
  countHoles(task.rows) <= mostHoles &&
  planRows(task, rowsNeeded(task)).spare <= mostSpare;

const looksPlayed = ({ rows }: Task): boolean =>
  isGrounded(rows) && rows.filter((row) => CELLS[row] <= THIN_ROW).length <= 1;

/** Some positions from which one move leads to `task`. `kinds` are the pieces to draw on. */
export function earlierTasks(task: Task, kinds: readonly number[], level: Level, random: Random): Task[] {
  const drafts = range(DRAFTS_PER_PIECE)
    .flatMap(() => stepBack(task, pick(random, CLEARS[task.kind]), kinds, random) ?? [])
    .filter((draft) => suitsLevel(draft, level) && looksPlayed(draft));
  return [...new Map(drafts.map((draft) => [keyOf(draft), draft])).values()];
}

/** A solved puzzle. Reaching par may leave a few cells behind. */
export function ending(kind: GoalKind, random: Random): Task {
  const cells = kind === 'clear' ? 0 : pick(random, range(MOST_LEFT_OVER + 1));
  const rows = cells === 0 ? [] : [((1 << cells) - 1) << pick(random, [0, WIDTH - cells])];
  return { kind, rows, stock: 0, pieces: 0, need: 0 };
}
