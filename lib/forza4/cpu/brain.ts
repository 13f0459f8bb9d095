import { pick, type Random } from '../../basics/random';
import type { Column, State } from '../rules';
import { Solver } from '../solver/solver';
import { LOOKAHEADS, type Level } from './levels';
import { promisingColumns } from './lookahead';
import { adviceOf, perfectMove, type Advice } from './perfect';

export type { Advice };

let sharedSolver: Solver | undefined;

/** Made on first use, so a game without it pays neither its memory nor its start-up. */
export const solver = (): Solver => (sharedSolver ??= new Solver({ book: true }));

export function chooseMove(state: State, level: Level, random: Random): Column {
  if (level === 'perfect') return perfectMove(solver(), state, random);
  return pick(random, promisingColumns(state, LOOKAHEADS[level]));
}

export const advise = (state: State, random: Random): Advice => adviceOf(solver(), state, random);
