import type { Random } from '../../core/random';
import type { Move } from '../move';
import type { State } from '../rules';
import { searchBeam, type Budget } from './beam';
import type { Level } from './levels';
import { Line } from './line';
import { Scoring, whims } from './scoring';
import { SOLO_WEIGHTS } from './weights';

const BUDGETS: Record<Level, Budget> = {
  easy: { nodes: 1, depth: 1 },
  medium: { nodes: 9, depth: 3 },
  hard: { nodes: 50, depth: 5 },
  expert: { nodes: 400, depth: 10 },
};

export function chooseMove({ fields, stock, turn }: State, level: Level, random: Random): Move {
  if (turn === null) throw new Error('The game is over.');
  const root = Line.from(fields[turn], stock);
  const goal = new Scoring(SOLO_WEIGHTS, root.piecesLeft, whims(random, 0.1));
  return searchBeam(root, goal, BUDGETS[level]).placements[0].move;
}
