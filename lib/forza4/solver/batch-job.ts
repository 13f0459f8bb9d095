import type { State } from '../rules';
import { Solver, type SolverOptions } from './solver';

export type Scores = readonly (number | null)[];

export interface Job extends SolverOptions {
  /** A score for each column, instead of one for the position. */
  readonly columns: boolean;
}

export function scorerFor(job: Job): (state: State) => Scores {
  const solver = new Solver(job);
  return (state) => (job.columns ? solver.columnScores(state) : [solver.score(state)]);
}
