// Finds puzzles in games between modelled players. No clock or node limit steers the search, only the solver's
// exact answers, so a seed gives the same puzzle on any machine and whatever the solver's table holds.
import { bestBy, clamp, type Random } from '../../basics';
import type { Goal, Puzzle } from '../../game';
import { forcingLine } from '../coach/best-line';
import { prospect, winScore } from '../coach/judge';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { People } from '../people/people';
import { openColumns, play, start, type BoardName, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { FEWEST_CHOICES, isSound, levelOf, puzzleAt, themeOf } from './goals';
import { LEVEL_RECIPES, THEME_RECIPES, type Bounds, type Recipe, type Theme } from './recipes';

/** A position, and a goal that is true of it. */
interface Candidate extends Pick<Goal, 'kind' | 'target'> {
  readonly state: State;
}

/** Tests whether the position after `last` is played in `before` makes a puzzle. */
type Test = (solver: Solver, before: State, last: Column, recipe: Recipe) => Candidate | null;

/** At this rating players seldom miss a four, so their games last, and they do not need the solver. */
const PLAYERS_RATING = 1250;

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

/** Like `testHold`, it asks about short wins first, since the solver settles those in a few nodes. */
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

/** How many of the puzzles above level 1 ask for the only move that draws. */
const HOLD_SHARE = 0.25;
/** The search for a theme settles for the nearest level after this many puzzles, or positions. */
const MOST_PUZZLES_COMPARED = 3;
const MOST_POSITIONS_COMPARED = 300;

export function generate(solver: Solver, level: number, board: BoardName, random: Random): Puzzle<Forza4> {
  const isHold = level > 1 && random() < HOLD_SHARE;
  const recipe: Recipe = { ...LEVEL_RECIPES[level - 1], ...(isHold && { kind: 'hold' }) };
  const source = candidates(solver, board, recipe, random);
  for (;;) {
    const candidate = source.next().value;
    if (!candidate) continue;
    const { state, ...goal } = candidate;
    const theme = levelOf(solver, state, goal.kind) === level && themeOf(solver, state, goal.kind);
    if (theme) return puzzleAt(state, { ...goal, level, theme });
  }
}

/** The puzzle's level is the nearest to `wanted` that was found, since no theme spans them all. */
export function generateThemed(
  solver: Solver,
  theme: Theme,
  wanted: number,
  board: BoardName,
  random: Random,
): Puzzle<Forza4> {
  const level = clamp(wanted, ...THEME_RECIPES[theme].levels);
  const source = candidates(solver, board, THEME_RECIPES[theme], random);
  const found: Puzzle<Forza4>[] = [];
  for (let seen = 0; found.length < (seen < MOST_POSITIONS_COMPARED ? MOST_PUZZLES_COMPARED : 1); seen++) {
    const candidate = source.next().value;
    if (!candidate) continue;
    const { state, ...goal } = candidate;
    if (themeOf(solver, state, goal.kind) !== theme) continue;
    const puzzle = puzzleAt(state, { ...goal, level: levelOf(solver, state, goal.kind), theme });
    if (puzzle.goal.level === level) return puzzle;
    found.push(puzzle);
  }
  return bestBy(found, ({ goal }) => -Math.abs(goal.level - level))[0];
}

/** A puzzle from a player's mistake. Its goal is the best result still open, provided that some move loses it. */
export function puzzleFromPosition(solver: Solver, state: State): Puzzle<Forza4> | null {
  const kind = ['four', 'keep-win', 'keep-draw', 'safe'].find((one) => isSound(solver, state, { kind: one }));
  if (!kind) return null;
  const theme = themeOf(solver, state, kind);
  return puzzleAt(state, { kind, level: levelOf(solver, state, kind), ...(theme && { theme }) });
}
