import { pick, type Random } from '../../basics/random';
import { openColumns, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { urgentColumns } from './lookahead';

export interface Advice {
  /** One of the best columns. */
  readonly move: Column;
  /** The exact score that each column leads to for the side to move, or null for a full one. */
  readonly scores: readonly (number | null)[];
}

/** Tries columns in random order, since showing that one keeps the score is cheaper than scoring all. */
export function perfectMove(solver: Solver, state: State, random: Random): Column {
  const urgent = urgentColumns(state);
  if (urgent.length > 0) return pick(random, urgent);

  const score = solver.score(state);
  let untried = openColumns(state);
  for (;;) {
    const column = pick(random, untried);
    if (untried.length === 1 || solver.achieves(state, column, score)) return column;
    untried = untried.filter((other) => other !== column);
  }
}

export function adviceOf(solver: Solver, state: State, random: Random): Advice {
  const scores = solver.columnScores(state);
  const best = Math.max(...scores.filter((score) => score !== null));
  const bestColumns = openColumns(state).filter((column) => scores[column] === best);
  return { move: pick(random, bestColumns), scores };
}
