// Finds puzzles in games between modelled players. No clock or node limit steers the search, only the solver's
// exact answers, so a seed gives the same puzzle on any machine and whatever the solver's table holds.
import { clamp, type Random } from '../../basics';
import { isAmong, type Puzzle } from '../../game';
import { forcingLine } from '../coach/best-line';
import { prospect, winScore } from '../coach/judge';
import { landing, moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { People } from '../people/people';
import { openColumns, play, start, type BoardName, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { dangerIn, FEWEST_CHOICES, isSound, levelOf, meetsGoal, puzzleAt, rightColumns } from './goals';
import { subtlyWrong, themeOf, turnsOf, type Task } from './goals';
import { LEVEL_RECIPES, THEME_RECIPES, type Bounds, type Recipe, type ThemeRecipe } from './recipes';

/** A position, and a goal that is true of it. */
interface Candidate extends Task {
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

/** A defender with a win of up to this many moves should attack instead. */
const OWN_NEAR_WIN = 5;

function hasNearWin(solver: Solver, state: State): boolean {
  const [score] = winScores([OWN_NEAR_WIN, OWN_NEAR_WIN], state.moves.length);
  return openColumns(state).some((column) => solver.achieves(state, column, score));
}

/** A threat that must be blocked may only put the danger off. */
const isThreat = (state: State, column: Column): boolean =>
  openThreats(play(state, column), moverOf(state)).length > 0;

/** How many moves the opponent needs after each of the columns that lose. */
const lossesAfter = (solver: Solver, state: State, columns: readonly Column[]): number[] =>
  columns.flatMap((column) => {
    const outlook = prospect(-solver.score(play(state, column)), state.moves.length);
    return outlook.result === 'loss' ? outlook.moves : [];
  });

const testHold: Test = (solver, before, last, { length }) => {
  const state = play(before, last);
  const [, slowest] = winScores(length, state.moves.length + 1);
  if (!needsThought(state) || !onlyOneReaches(solver, state, 1 - slowest) || hasNearWin(solver, state))
    return null;
  const task = { kind: 'hold' };
  const losesLate = lossesAfter(solver, state, subtlyWrong(solver, state, task)).some(
    (moves) => moves >= length[0],
  );
  return losesLate && isSound(solver, state, task) ? { state, ...task } : null;
};

const MOST_STOPS = 2;
/** A right answer to a `stop` lasts at least this many moves longer than any wrong one. */
const STOP_MARGIN = 3;

/** Most columns lose soon, the others are a real defence, and the best of them does not lose at all. */
const testStop: Test = (solver, before, last, { length: [fewest, most] }) => {
  const state = play(before, last);
  const task = { kind: 'stop', target: most };
  if (!needsThought(state)) return null;
  const right: Column[] = [];
  for (const column of openColumns(state)) {
    // Most positions hold no danger, and are given up here after a few columns.
    if (meetsGoal(solver, state, column, task) && right.push(column) > MOST_STOPS) return null;
  }
  if (right.length === 0 || right.some((column) => isThreat(state, column))) return null;
  const wrong = subtlyWrong(solver, state, task);
  if (wrong.length < FEWEST_CHOICES - 1) return null;
  const losses = lossesAfter(solver, state, wrong);
  if (Math.min(...losses) < fewest || hasNearWin(solver, state)) return null;
  const target = Math.max(...losses);
  const lasting = rightColumns(solver, state, { kind: 'stop', target: target + STOP_MARGIN });
  return lasting.length === right.length && right.some((column) => solver.achieves(state, column, 0))
    ? { state, kind: 'stop', target }
    : null;
};

/** A position that is played out can go wrong on the first move, and on so many in all. */
const FEWEST_RISKY_TURNS = 2;

const testPlayOut: Test = (solver, before, last, { kind, length }) => {
  const state = play(before, last);
  if (!needsThought(state)) return null;
  const [fastest, slowest] = winScores(length, state.moves.length);
  const score = solver.score(state);
  if (kind === 'play-win' ? score < slowest || score > fastest : score !== 0) return null;
  const isRisky = (now: State): boolean => subtlyWrong(solver, now, { kind }).length > 0;
  return isRisky(state) && turnsOf(solver, state, { kind }).filter(isRisky).length >= FEWEST_RISKY_TURNS
    ? { state, kind }
    : null;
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

const TESTS: Record<Recipe['kind'], Test> = {
  win: testWin,
  hold: testHold,
  stop: testStop,
  four: testPlain,
  safe: testPlain,
  'play-win': testPlayOut,
  'play-draw': testPlayOut,
};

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

/** How many of the puzzles without a chosen theme ask for the only move that does not lose. */
const HOLD_SHARE = 0.25;

export function generate(solver: Solver, level: number, board: BoardName, random: Random): Puzzle<Forza4> {
  const recipe: Recipe = { ...LEVEL_RECIPES[level - 1], ...(random() < HOLD_SHARE && { kind: 'hold' }) };
  const source = candidates(solver, board, recipe, random);
  for (;;) {
    const candidate = source.next().value;
    if (!candidate) continue;
    const { state, ...task } = candidate;
    const theme = levelOf(solver, state, task) === level && themeOf(solver, state, task);
    if (theme) return puzzleAt(state, { ...task, level, theme });
  }
}

/** Whether each right move takes a cell that the opponent's win needs, so that the defence can be seen. */
function spoilsDanger(solver: Solver, state: State, task: Task): boolean {
  const win = dangerIn(solver, state, task)?.win;
  const needed = win ? [win.first, ...win.fours.flat()] : [];
  return rightColumns(solver, state, task).every((column) => isAmong(needed, landing(state, column)));
}

export function fitsTheme(solver: Solver, { state, ...task }: Candidate, theme: string): boolean {
  const { covers = [theme], isSpoiling }: ThemeRecipe = THEME_RECIPES[theme];
  return (
    covers.includes(themeOf(solver, state, task) ?? '') && (!isSpoiling || spoilsDanger(solver, state, task))
  );
}

/** The puzzle has the `wanted` level if the theme has it, and else the nearest that the theme has. */
export function generateThemed(
  solver: Solver,
  theme: string,
  wanted: number,
  board: BoardName,
  random: Random,
): Puzzle<Forza4> {
  const { levels, atLevel, ...recipe } = THEME_RECIPES[theme];
  const level = clamp(wanted, ...levels);
  const source = candidates(solver, board, { ...recipe, ...atLevel?.[level] }, random);
  for (;;) {
    const candidate = source.next().value;
    if (!candidate) continue;
    const { state, ...task } = candidate;
    if (levelOf(solver, state, task) === level && fitsTheme(solver, candidate, theme))
      return puzzleAt(state, { ...task, level, theme });
  }
}
