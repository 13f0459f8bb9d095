// Drafts puzzles until one looks like real play, is proved, needs an idea and measures up to its level.
import { range } from '../../core/numbers';
import { pick, type Random } from '../../core/random';
import { WIDTH } from '../field';
import { CELLS_PER_PIECE, PIECES } from '../pieces';
import { ideaOf } from './ideas';
import { yieldsToOneMovePlayer } from './one-move';
import { rewind, type Draft } from './rewind';
import { countCells, countHoles, FULL, type Rows } from './rows';
import { prove } from './search';
import { GOALS, type GoalKind, type Task } from './task';

interface Level {
  readonly pieces: readonly number[];
  /** How many kinds of piece the stock may have. */
  readonly kinds: readonly number[];
  readonly mostHoles: number;
  /** The careful player solves it once in so many tries: at least the first number, and under the second. */
  readonly tries: readonly [number, number];
}

export const LEVELS: readonly Level[] = [
  { pieces: [3], kinds: [7], mostHoles: 0, tries: [1, 3] },
  { pieces: [4], kinds: [7], mostHoles: 1, tries: [4, 12] },
  { pieces: [5, 6], kinds: [5, 6], mostHoles: 2, tries: [16, 60] },
  { pieces: [6, 7, 8], kinds: [4, 5], mostHoles: 3, tries: [80, 400] },
  { pieces: [7, 8], kinds: [3, 4], mostHoles: 4, tries: [600, Infinity] },
];

const FIRST_LEVEL_TO_NEED_FORESIGHT = 3;
export const NODES_PER_DRAFT = 60_000;
const CLEAR_SIZES = { clear: [1, 1, 1, 2, 2, 3], score: [1, 2, 2, 3, 3, 4, 4] };

function sample(random: Random, count: number, from: number): number[] {
  const left = range(from);
  return range(count).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

/** The stock makes up about half of the rows that are cleared, and the started field the rest. */
function draft(kind: GoalKind, level: Level, random: Random): Draft {
  const pieces = pick(random, level.pieces);
  const clears = range(pieces).fill(0);
  let rows = Math.ceil((CELLS_PER_PIECE * pieces) / WIDTH) + pick(random, [1, 2, 2, 3]);
  for (const move of [0, ...sample(random, pieces - 1, pieces - 1).map((index) => index + 1)]) {
    clears[move] = Math.min(rows, pick(random, CLEAR_SIZES[kind]));
    rows -= clears[move];
  }
  return { kind, clears, kinds: sample(random, pick(random, level.kinds), PIECES.length) };
}

/** Every run of cells in a row stands on something. */
const isGrounded = (rows: Rows): boolean =>
  rows.every((row, y) => {
    let held = row & (y === 0 ? FULL : rows[y - 1]);
    held |= row & ((held << 1) | (held >> 1));
    return held === row;
  });

const looksPlayed = ({ rows }: Task, { mostHoles }: Level): boolean =>
  countHoles(rows) <= mostHoles && isGrounded(rows) && countCells(rows) >= WIDTH;

export function compose(number: number, random: Random): Task {
  const level = LEVELS[number - 1];
  const kind = pick(random, GOALS);
  for (;;) {
    const task = rewind(draft(kind, level, random), random);
    if (!task || !looksPlayed(task, level)) continue;
    if (number >= FIRST_LEVEL_TO_NEED_FORESIGHT && yieldsToOneMovePlayer(task)) continue;
    const outcome = prove(task, NODES_PER_DRAFT);
    if (!outcome || !ideaOf(task, outcome)) continue;
    const tries = 1 / outcome.chance;
    if (tries >= level.tries[0] && tries < level.tries[1]) return task;
  }
}
