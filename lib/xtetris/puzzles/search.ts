// Visits every position that counting cannot rule out, so one search proves a puzzle and measures it.
import { HEIGHT } from '../field';
import type { Move } from '../move';
import { viablePlan, wasted, type Plan } from './bounds';
import { countHoles, heightsOf, PLACEMENTS_BY_KIND, restingRow, type Placement } from './rows';
import { advance, countOf, keyOf, rowsCleared, type Task } from './task';

/** What a move can do, as bits. */
export const FEATS = { uncover: 1, cover: 2, threeRows: 4, fourRows: 8 } as const;

/** How much the careful player likes a move, beside a plain one. */
const APPEAL = { cover: 1 / 8, clear: 2 };

export interface Outcome {
  /** That a careful player who never looks ahead gets there. It is 0 only if nobody can. */
  readonly chance: number;
  /** The feats that every solution has. */
  readonly feats: number;
  /** A bit for each kind of piece with which some solution starts. */
  readonly openers: number;
  /** The most natural solution, or else the try that lasts longest. */
  readonly line: Line | null;
}

interface Line {
  readonly move: Move;
  readonly rest: Line | null;
  readonly length: number;
}

export const movesOf = (line: Line | null): Move[] => (line ? [line.move, ...movesOf(line.rest)] : []);

const SOLVED: Outcome = { chance: 1, feats: 0, openers: 0, line: null };
export const LOST: Outcome = { chance: 0, feats: 0, openers: 0, line: null };

const featsOf = (newHoles: number, cleared: number): number =>
  (newHoles < 0 ? FEATS.uncover : 0) |
  (newHoles > 0 ? FEATS.cover : 0) |
  (cleared >= 3 ? FEATS.threeRows : 0) |
  (cleared === 4 ? FEATS.fourRows : 0);

interface Step {
  readonly placement: Placement;
  readonly cleared: number;
  readonly next: Task;
  readonly plan: Plan;
}

/** The moves that counting cannot rule out. */
export function viableSteps(task: Task, plan = viablePlan(task)): Step[] {
  if (!plan) return [];
  const heights = heightsOf(task.rows);
  const steps: Step[] = [];
  for (let kind = 0; kind < PLACEMENTS_BY_KIND.length; kind++) {
    if (countOf(task.stock, kind) === 0) continue;
    for (const placement of PLACEMENTS_BY_KIND[kind]) {
      const bottom = restingRow(heights, placement);
      if (bottom + placement.rows.length > HEIGHT || wasted(plan, placement.rows, bottom) > plan.spare)
        continue;
      const next = advance(task, placement, bottom);
      const nextPlan = viablePlan(next);
      if (nextPlan)
        steps.push({
          placement,
          cleared: rowsCleared(task, next.rows, placement.rows, bottom),
          next,
          plan: nextPlan,
        });
    }
  }
  return steps;
}

class Search {
  private readonly known = new Map<string, Outcome>();

  constructor(public nodesLeft: number) {}

  visit(task: Task, plan: Plan): Outcome {
    if (task.pieces === 0) return SOLVED;
    const key = keyOf(task);
    let outcome = this.known.get(key);
    if (!outcome) this.known.set(key, (outcome = this.expand(task, plan)));
    return outcome;
  }

  private expand(task: Task, plan: Plan): Outcome {
    const holes = countHoles(task.rows);
    let allAppeal = 0;
    let goodAppeal = 0;
    let feats = ~0;
    let openers = 0;
    let line: Line | null = null;
    let bestRank = -Infinity;
    for (const { placement, next, plan: nextPlan, cleared } of viableSteps(task, plan)) {
      if (--this.nodesLeft < 0) return LOST;
      const outcome = this.visit(next, nextPlan);
      const done = featsOf(countHoles(next.rows) - holes, cleared);
      const appeal = (done & FEATS.cover ? APPEAL.cover : 1) * (cleared > 0 ? APPEAL.clear : 1);
      const length = 1 + (outcome.line?.length ?? 0);
      const rank = outcome.chance > 0 ? appeal * outcome.chance : -1 / length;
      allAppeal += appeal;
      if (rank > bestRank) {
        bestRank = rank;
        line = { move: placement.move, rest: outcome.line, length };
      }
      if (outcome.chance === 0) continue;
      // With par reached the rest need only fit, and one way is proof enough.
      if (task.need === 0) return { chance: 1, feats: 0, openers: ~0, line };
      goodAppeal += appeal * outcome.chance;
      feats &= done | outcome.feats;
      openers |= 1 << placement.kind;
    }
    if (!line) return LOST;
    return { chance: goodAppeal / allAppeal, feats: openers ? feats : 0, openers, line };
  }
}

/** Null if it would take more than `nodes` positions. */
export function explore(task: Task, nodes: number): Outcome | null {
  const plan = viablePlan(task);
  if (!plan) return LOST;
  const search = new Search(nodes);
  const outcome = search.visit(task, plan);
  return search.nodesLeft < 0 ? null : outcome;
}

/** The outcome, if the goal is proved to be within reach and, for par, a point more to be out of it. */
export function prove(task: Task, nodes: number): Outcome | null {
  // A spread would give the task another hidden class, and undo the compiled search.
  const { kind, rows, stock, pieces, need } = task;
  if (kind === 'score' && explore({ kind, rows, stock, pieces, need: need + 1 }, nodes)?.chance !== 0)
    return null;
  const outcome = explore(task, nodes);
  return outcome?.chance ? outcome : null;
}
