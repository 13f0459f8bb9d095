// The positions that might become puzzles. Only exact answers of the solver steer the search, so what its
// table holds changes no puzzle.
import type { Random } from '../../basics';
import type { Goal } from '../../game';
import { forcingLine } from '../coach/forcing-line';
import { prospect, winScore } from '../coach/judge';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/winning-cells';
import { People } from '../people/people';
import { openColumns, play, start, type BoardName, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { FEWEST_CHOICES, isSound } from './goals';
import type { Bounds, Recipe } from './recipes';

/** A position, and a goal that is true of it. */
export interface Candidate extends Pick<Goal, 'kind' | 'target'> {
  readonly state: State;
}

/** Looks at the position after `last` is played in `before`. */
type Test = (solver: Solver, before: State, last: Column, recipe: Recipe) => Candidate | null;

/** Players who seldom miss a four, so that their games last, and who need no solver. */
const PLAYERS_RATING = 1150;

/** There is nothing to complete or to block, and enough columns that do not lose at once. */
const needsThought = (state: State): boolean =>
  state.turn !== null &&
  openThreats(state, moverOf(state)).length + openThreats(state, waiterOf(state)).length === 0 &&
  openColumns(state).length - nextThreats(state, waiterOf(state)).length >= FEWEST_CHOICES;

function onlyOneReaches(solver: Solver, state: State, score: number): boolean {
  const open = openColumns(state);
  const reaches = (column: Column): boolean => solver.achieves(state, column, score);
  const first = open.findIndex(reaches);
  return first >= 0 && !open.slice(first + 1).some(reaches);
}

/** The scores of the fastest and the slowest win of such a length, after `played` moves. */
const winScores = (length: Bounds, played: number): number[] =>
  length.map((moves) => Math.max(1, winScore(moves, played)));

// The next two ask about near wins first, since the solver settles those in a few nodes.

const testWin: Test = (solver, before, last, { length, isForcing }) => {
  const [fastest, slowest] = winScores(length, before.moves.length + 1);
  if (solver.achieves(before, last, 1 - slowest) || !solver.achieves(before, last, -fastest)) return null;
  const state = play(before, last);
  if (!needsThought(state) || !onlyOneReaches(solver, state, slowest)) return null;
  if ((isForcing && !forcingLine(state, length[1])) || !onlyOneReaches(solver, state, 1)) return null;
  const outlook = prospect(solver.score(state), state.moves.length);
  return outlook.result === 'win' && outlook.moves >= length[0]
    ? { state, kind: 'win', target: outlook.moves }
    : null;
};

const testHold: Test = (solver, before, last, { length }) => {
  const state = play(before, last);
  const [fastest, slowest] = winScores(length, state.moves.length + 1);
  if (!needsThought(state) || !onlyOneReaches(solver, state, 1 - slowest) || solver.score(state) !== 0)
    return null;
  const losesLate = solver
    .columnScores(state)
    .some((score) => score !== null && score < 0 && score >= -fastest);
  return losesLate ? { state, kind: 'hold' } : null;
};

/** A four to make, a four to block, or two columns to keep out of. The choice must also matter to the result. */
const testPlain: Test = (solver, before, last, { kind }) => {
  const state = play(before, last);
  const [own, opposing] = [moverOf(state), waiterOf(state)].map((color) => openThreats(state, color).length);
  const isInDanger = opposing > 0 || nextThreats(state, waiterOf(state)).length > 1;
  const fits = kind === 'four' ? own === 1 : own === 0 && isInDanger;
  if (!fits || openColumns(state).length < FEWEST_CHOICES || !isSound(solver, state, { kind })) return null;
  const scores = solver.columnScores(state).filter((score) => score !== null);
  return new Set(scores.map(Math.sign)).size > 1 ? { state, kind } : null;
};

const TESTS = { win: testWin, hold: testHold, four: testPlain, safe: testPlain };

/**
 * Plays game after game between two people, and tests every move that they could make, since it is often a
 * careless one that makes a puzzle. Yields null for a move that fails, so that the caller can count its work.
 */
export function* candidates(
  solver: Solver,
  board: BoardName,
  recipe: Recipe,
  random: Random,
): Generator<Candidate | null, never> {
  const [fewest, most] = recipe.discs;
  for (;;) {
    let state = start({ board, first: 0 });
    while (state.turn !== null && state.moves.length < most) {
      const chosen = new People(solver, state).choose(PLAYERS_RATING, random);
      const tested = state.moves.length + 1 >= fewest ? openColumns(state) : [];
      for (const column of tested.sort((a, b) => Math.abs(a - chosen) - Math.abs(b - chosen))) {
        yield TESTS[recipe.kind](solver, state, column, recipe);
      }
      state = play(state, chosen);
    }
  }
}
