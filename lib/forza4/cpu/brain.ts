import { bestBy, pick, type Random } from '../../basics';
import { HABITS, isRobotId, withHabit } from '../people/habits';
import { People } from '../people/people';
import { BOOK_DISCS, slowestLoss, type Prover } from '../people/tactics';
import { openColumns, play, type Column, type State } from '../rules';
import { Solver } from '../solver/solver';
import { isLookaheadLevel, LOOKAHEADS, promisingColumns, urgentColumns } from './lookahead';

export interface Advice {
  /** One of the best columns. */
  readonly move: Column;
  /** The exact score that each column leads to for the side to move, or null for a full one. */
  readonly scores: readonly (number | null)[];
}

/** Among equally good columns, `perfect` and the hint choose the hardest for this rating to answer. */
const OPPONENT_RATING = 1000;
/** Between the book and this many discs a proof is slow, so a reply counts as wrong only if it loses soon. */
const QUICK_PROOFS_FROM = 16;
const SOON_IN_DISCS = 16;

let sharedSolver: Solver | undefined;

/** Made on first use, so a game without it pays neither its memory nor its start-up. */
export const solver = (): Solver => (sharedSolver ??= new Solver({ book: true }));

/** Loads the solver only when asked, which ratings up to 1250 never do. */
export const prover: Prover = { achieves: (state, column, score) => solver().achieves(state, column, score) };

/** The chance that a player of this rating plays each column. */
export const likelyColumns = (state: State, rating: number): number[] =>
  new People(prover, state).chances(rating);

/** The chance in percent that a person, whose exact score is `score`, gives up the result or loses sooner. */
function chanceOfError(state: State, score: number): number {
  if (state.turn === null) return 0;
  const played = state.moves.length;
  const isSlow = played >= BOOK_DISCS && played < QUICK_PROOFS_FROM;
  const needed = Math.min(score, isSlow ? slowestLoss(played, SOON_IN_DISCS) + 1 : 1);
  const wrong = openColumns(state).filter((reply) => !solver().achieves(state, reply, needed));
  return Math.round(100 * new People(prover, state).chanceOf(wrong, OPPONENT_RATING));
}

/** Of the `columns` that reach `score`, those after which a person is the likeliest to go wrong. */
function hardestToAnswer(state: State, columns: readonly Column[], score: number): readonly Column[] {
  const urgent = urgentColumns(state);
  return urgent.length > 0 ? urgent : bestBy(columns, (column) => chanceOfError(play(state, column), -score));
}

/** Proving which columns keep the score is cheaper than scoring them all, as `advise` must. */
function perfectMove(state: State, random: Random): Column {
  const score = solver().score(state);
  const best = openColumns(state).filter((column) => solver().achieves(state, column, score));
  return pick(random, hardestToAnswer(state, best, score));
}

export function advise(state: State, random: Random): Advice {
  const scores = solver().columnScores(state);
  const score = Math.max(...scores.filter((value) => value !== null));
  const best = openColumns(state).filter((column) => scores[column] === score);
  return { move: pick(random, hardestToAnswer(state, best, score)), scores };
}

export function chooseMove(state: State, strength: string | number, random: Random): Column {
  if (typeof strength === 'number') return new People(prover, state).choose(strength, random);
  if (isRobotId(strength)) {
    const habit = HABITS[strength];
    return withHabit(prover, state, habit).choose(habit.strength[state.board], random);
  }
  return isLookaheadLevel(strength)
    ? pick(random, promisingColumns(state, LOOKAHEADS[strength]))
    : perfectMove(state, random);
}
