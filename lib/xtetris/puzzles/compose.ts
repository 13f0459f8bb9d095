// Grows a puzzle backwards from its end, one proved piece at a time, until it measures up to its level.
import { range } from '../../basics/numbers';
import { pick, type Random } from '../../basics/random';
import { PIECES } from '../pieces';
import { ideaOf } from './ideas';
import type { Level } from './levels';
import { yieldsToOneMovePlayer } from './one-move';
import { earlierTasks, ending } from './rewind';
import { prove, viableSteps, type Outcome } from './search';
import { GOALS, type GoalKind, type Task } from './task';

const NODES_PER_SEARCH = 12_000;
const SEARCHES_PER_PIECE = 2;
/** About how much one more piece multiplies the nodes and the tries of a puzzle that is worth growing. */
const GROWTH = { nodes: 2, tries: 4 };
/** From this size on, the drafts with the fewest first moves are searched first: they are cheapest to prove. */
const LARGE_STOCK = 6;
/** A lower field hardly looks started, and would often come twice. */
const FEWEST_ROWS = 3;

function someKinds(count: number, random: Random): number[] {
  const left = range(PIECES.length);
  return range(count).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

const cheapestFirst = (drafts: readonly Task[]): Task[] =>
  drafts
    .map((task) => ({ task, width: task.pieces < LARGE_STOCK ? 0 : viableSteps(task).length }))
    .sort((a, b) => a.width - b.width)
    .map(({ task }) => task);

/** The first draft that is proved and on course for the level. A small one is given up on early. */
function firstOnCourse(drafts: readonly Task[], { pieces, tries }: Level): [Task, Outcome] | null {
  for (const task of cheapestFirst(drafts).slice(0, SEARCHES_PER_PIECE)) {
    const toCome = Math.max(0, pieces[0] + 1 - task.pieces);
    const outcome = prove(task, Math.floor(NODES_PER_SEARCH / GROWTH.nodes ** toCome));
    if (!outcome) continue;
    const measured = 1 / outcome.chance;
    if (measured * GROWTH.tries ** toCome >= tries[0] && measured <= tries[1]) return [task, outcome];
  }
  return null;
}

const measuresUp = (task: Task, outcome: Outcome, level: Level): boolean =>
  task.pieces >= level.pieces[0] &&
  task.rows.length >= FEWEST_ROWS &&
  1 / outcome.chance >= level.tries[0] &&
  ideaOf(task, outcome) !== null &&
  !(level.needsForesight && yieldsToOneMovePlayer(task));

/** Null at a dead end. */
function grow(kind: GoalKind, level: Level, random: Random): Task | null {
  const kinds = someKinds(level.kinds, random);
  let task = ending(kind, random);
  while (task.pieces < level.pieces[1]) {
    const proved = firstOnCourse(earlierTasks(task, kinds, level, random), level);
    if (!proved) break;
    [task] = proved;
    if (measuresUp(...proved, level)) return task;
  }
  return null;
}

export function compose(level: Level, random: Random): Task {
  const kind = pick(random, GOALS);
  for (;;) {
    const task = grow(kind, level, random);
    if (task) return task;
  }
}
