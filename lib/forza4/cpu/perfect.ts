import { pick, type Random } from '../../basics';
import { People } from '../people/people';
import { bestBy, BOOK_DISCS, slowestLoss } from '../people/tactics';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { urgentColumns } from './lookahead';

export interface Advice {
  /** One of the best columns. */
  readonly move: Column;
  /** The exact score that each column leads to for the side to move, or null for a full one. */
  readonly scores: readonly (number | null)[];
}

/** The player whom the choice among equal columns is meant to trouble. */
const OPPONENT_RATING = 1000;
/** Between the book and this many discs a proof is slow, so a reply counts as wrong only if it loses soon. */
const QUICK_PROOFS_FROM = 16;
const SOON_IN_DISCS = 16;

/** The chance in percent that a person, whose exact score is `score`, gives up the result or loses sooner. */
export function chanceOfError(solver: Solver, state: State, score: number): number {
  if (state.turn === null) return 0;
  const played = state.moves.length;
  const isSlow = played >= BOOK_DISCS && played < QUICK_PROOFS_FROM;
  const needed = Math.min(score, isSlow ? slowestLoss(played, SOON_IN_DISCS) + 1 : 1);
  const wrong = openColumns(state).filter((reply) => !solver.achieves(state, reply, needed));
  return Math.round(100 * new People(solver, state).chanceOf(wrong, OPPONENT_RATING));
}

/** Of the `columns` that reach `score`, one after which a person is the likeliest to go wrong. */
function hardestToAnswer(
  solver: Solver,
  state: State,
  columns: readonly Column[],
  score: number,
  random: Random,
): Column {
  const urgent = urgentColumns(state);
  if (urgent.length > 0) return pick(random, urgent);
  return pick(
    random,
    bestBy(columns, (column) => chanceOfError(solver, play(state, column), -score)),
  );
}

/** Showing which columns keep the score is cheaper than scoring them all. */
export function perfectMove(solver: Solver, state: State, random: Random): Column {
  const score = solver.score(state);
  const best = openColumns(state).filter((column) => solver.achieves(state, column, score));
  return hardestToAnswer(solver, state, best, score, random);
}

export function adviceOf(solver: Solver, state: State, random: Random): Advice {
  const scores = solver.columnScores(state);
  const score = Math.max(...scores.filter((value) => value !== null));
  const best = openColumns(state).filter((column) => scores[column] === score);
  return { move: hardestToAnswer(solver, state, best, score, random), scores };
}
