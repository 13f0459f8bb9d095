import type { Random } from '../../core/random';
import type { Move } from '../move';
import type { State } from '../rules';
import type { Budget, Plan } from './beam';
import type { Level } from './levels';
import { Line } from './line';
import { drawWhims } from './scoring';
import { planForPoints, planSolo } from './solo';
import { planVersus } from './versus';
import { CAUTIOUS_WEIGHTS, SOLO_WEIGHTS, VERSUS_WEIGHTS } from './weights';

export const BUDGETS: Record<Level, Budget> = {
  easy: { nodes: 1, depth: 1 },
  medium: { nodes: 1, depth: 1 },
  hard: { nodes: 4, depth: 2 },
  expert: { nodes: 400, depth: 10 },
};

/** The expert's in versus, where a node costs far more: lines may leave holes, and many are appraised twice. */
export const DUEL_BUDGET: Budget = { nodes: 96, depth: 8 };

/** A level that looks at one move only needs more of a push to vary its games. */
const STRONG_WHIM = 0.6;

export function think(state: State, level: Level, random: Random): Plan {
  const budget = BUDGETS[level];
  const whims = budget.depth === 1 ? drawWhims(random, STRONG_WHIM) : drawWhims(random);
  const own = Line.ofMover(state);
  const solo = state.setup.mode === 'solo';
  switch (level) {
    case 'easy':
      return planForPoints(own, budget, whims, CAUTIOUS_WEIGHTS);
    case 'medium':
      return planForPoints(own, budget, whims, SOLO_WEIGHTS);
    case 'hard':
      return planForPoints(own, budget, whims, solo ? SOLO_WEIGHTS : VERSUS_WEIGHTS);
    case 'expert':
      return solo ? planSolo(own, budget, whims) : planVersus(state, DUEL_BUDGET, whims);
  }
}

/** The move depends on the arguments alone, and fits whenever any move does. */
export const chooseMove = (state: State, level: Level, random: Random): Move =>
  think(state, level, random).placements[0].move;

export const advise = (state: State, random: Random): { move: Move } => ({
  move: chooseMove(state, 'expert', random),
});
