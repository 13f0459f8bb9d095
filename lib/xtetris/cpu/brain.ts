import type { Random } from '../../core/random';
import type { Move } from '../move';
import type { State } from '../rules';
import type { Budget, Plan } from './beam';
import type { Level } from './levels';
import { Line } from './line';
import { drawWhims } from './scoring';
import { planForPoints, planSolo } from './solo';
import { planVersus } from './versus';
import { CAUTIOUS_WEIGHTS } from './weights';

export const BUDGETS: Record<Level, Budget> = {
  easy: { nodes: 1, depth: 1 },
  medium: { nodes: 4, depth: 2 },
  hard: { nodes: 32, depth: 4 },
  expert: { nodes: 400, depth: 10 },
};

export function think(state: State, level: Level, random: Random): Plan {
  const budget = BUDGETS[level];
  const whims = drawWhims(random);
  const own = Line.ofMover(state);
  if (level === 'easy') return planForPoints(own, budget, whims, CAUTIOUS_WEIGHTS);
  if (level === 'medium') return planForPoints(own, budget, whims);
  if (state.setup.mode === 'versus') return planVersus(state, budget, whims);
  return level === 'hard' ? planForPoints(own, budget, whims) : planSolo(own, budget, whims);
}

/** The move depends on the arguments alone, and fits whenever any move does. */
export const chooseMove = (state: State, level: Level, random: Random): Move =>
  think(state, level, random).placements[0].move;
