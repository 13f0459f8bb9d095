import { pick, type Random } from '../../basics';
import { People } from '../people/people';
import type { Prover } from '../people/tactics';
import type { Column, State } from '../rules';
import { Solver } from '../solver/solver';
import { isLookaheadLevel, LOOKAHEADS } from './levels';
import { promisingColumns } from './lookahead';
import { adviceOf, perfectMove, type Advice } from './perfect';

export type { Advice };

let sharedSolver: Solver | undefined;

/** Made on first use, so a game without it pays neither its memory nor its start-up. */
export const solver = (): Solver => (sharedSolver ??= new Solver({ book: true }));

/** Most ratings never ask it anything. */
const prover: Prover = { achieves: (state, column, score) => solver().achieves(state, column, score) };

/** `level` is a level's name, or a rating. */
export function chooseMove(state: State, level: string, random: Random): Column {
  if (level === 'perfect') return perfectMove(solver(), state, random);
  if (isLookaheadLevel(level)) return pick(random, promisingColumns(state, LOOKAHEADS[level]));
  return new People(prover, state).choose(Number(level), random);
}

export const advise = (state: State, random: Random): Advice => adviceOf(solver(), state, random);
