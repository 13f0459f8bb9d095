// Only exact answers of the solver steer these searches, so what its table holds changes no puzzle.
import { clamp } from '../../basics/numbers';
import type { Random } from '../../basics/random';
import type { Goal, Puzzle } from '../../game/puzzle';
import { prospect, winScore } from '../coach/judge';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/winning-cells';
import { People } from '../people/people';
import { openColumns, play, start, type BoardName, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { levelOf } from './difficulty';
import { FEWEST_CHOICES, isSound } from './goals';
import { puzzleAt } from './position';
import { LEVEL_RECIPES, THEME_RECIPES, type Bounds, type Recipe, type Theme } from './recipes';
import { themeOf } from './theme';

type Task = Pick<Goal, 'kind' | 'target'>;

const HOLD_SHARE = 0.25;
/** Players who seldom miss a four, so that their games last, and who need no solver. */
const PLAYERS_RATING = 1150;
/** The search for a theme settles for the nearest level after this many puzzles, or positions. */
const MOST_PUZZLES_COMPARED = 10;
const MOST_POSITIONS_COMPARED = 800;

/** The positions of game after game between two people. */
function* positions(
  solver: Solver,
  board: BoardName,
  [fewest, most]: Bounds,
  random: Random,
): Generator<State, never> {
  for (;;) {
    let state = start({ board, first: 0 });
    while (state.turn !== null && state.moves.length <= most) {
      if (state.moves.length >= fewest) yield state;
      state = play(state, new People(solver, state).choose(PLAYERS_RATING, random));
    }
  }
}

/** There is nothing to complete or to block, and enough columns that do not lose at once. */
const needsThought = (state: State): boolean =>
  openThreats(state, moverOf(state)).length + openThreats(state, waiterOf(state)).length === 0 &&
  openColumns(state).length - nextThreats(state, waiterOf(state)).length >= FEWEST_CHOICES;

function onlyOneReaches(solver: Solver, state: State, score: number): boolean {
  const open = openColumns(state);
  const reaches = (column: number): boolean => solver.achieves(state, column, score);
  const first = open.findIndex(reaches);
  return first >= 0 && !open.slice(first + 1).some(reaches);
}

// Both of these ask about near wins first, since the solver settles those in a few nodes.

function winTask(solver: Solver, state: State, [least, most]: Bounds): Task | null {
  const played = state.moves.length;
  if (!needsThought(state) || !onlyOneReaches(solver, state, Math.max(1, winScore(most, played))))
    return null;
  const outlook = prospect(solver.score(state), played);
  if (outlook.result !== 'win' || outlook.moves < least) return null;
  return onlyOneReaches(solver, state, 1) ? { kind: 'win', target: outlook.moves } : null;
}

function holdTask(solver: Solver, state: State, [least, most]: Bounds): Task | null {
  const played = state.moves.length;
  const survives = Math.min(0, 1 - winScore(most, played + 1));
  if (!needsThought(state) || !onlyOneReaches(solver, state, survives) || solver.score(state) !== 0)
    return null;
  const losesLate = solver.columnScores(state).some((score) => {
    const outlook = prospect(score ?? 0, played);
    return outlook.result === 'loss' && outlook.moves >= least;
  });
  return losesLate ? { kind: 'hold' } : null;
}

/** A four to make, a four to block, or two columns to keep out of. The right move must also matter to the result. */
function plainTask(solver: Solver, state: State, kind: string): Task | null {
  const [own, opposing] = [moverOf(state), waiterOf(state)].map((color) => openThreats(state, color).length);
  const isInDanger = opposing > 0 || nextThreats(state, waiterOf(state)).length > 1;
  const fits = kind === 'four' ? own === 1 : own === 0 && isInDanger;
  if (!fits || openColumns(state).length < FEWEST_CHOICES || !isSound(solver, state, { kind })) return null;
  const results = new Set(
    solver.columnScores(state).flatMap((score) => (score === null ? [] : Math.sign(score))),
  );
  return results.size > 1 ? { kind } : null;
}

function taskAt(solver: Solver, state: State, { kind, length }: Recipe): Task | null {
  if (kind === 'win') return winTask(solver, state, length);
  return kind === 'hold' ? holdTask(solver, state, length) : plainTask(solver, state, kind);
}

export function generate(solver: Solver, level: number, board: BoardName, random: Random): Puzzle<Forza4> {
  const isHold = level > 1 && random() < HOLD_SHARE;
  const recipe: Recipe = { ...LEVEL_RECIPES[level - 1], ...(isHold && { kind: 'hold' }) };
  const source = positions(solver, board, recipe.discs, random);
  for (;;) {
    const state = source.next().value;
    const task = taskAt(solver, state, recipe);
    const theme = task && levelOf(solver, state, task.kind) === level && themeOf(solver, state, task.kind);
    if (theme) return puzzleAt(state, { ...task, level, theme });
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
  const recipe = THEME_RECIPES[theme];
  const level = clamp(wanted, ...recipe.levels);
  const source = positions(solver, board, recipe.discs, random);
  const found: Puzzle<Forza4>[] = [];
  for (let seen = 0; found.length < (seen < MOST_POSITIONS_COMPARED ? MOST_PUZZLES_COMPARED : 1); seen++) {
    const state = source.next().value;
    const task = taskAt(solver, state, recipe);
    if (!task || themeOf(solver, state, task.kind) !== theme) continue;
    const puzzle = puzzleAt(state, { ...task, level: levelOf(solver, state, task.kind), theme });
    if (puzzle.goal.level === level) return puzzle;
    found.push(puzzle);
  }
  return found.toSorted((a, b) => Math.abs(a.goal.level - level) - Math.abs(b.goal.level - level))[0];
}

/** The best that the side to move could still do, if some move fails to do it. */
export function puzzleFromPosition(solver: Solver, state: State): Puzzle<Forza4> | null {
  const kind = ['four', 'keep-win', 'keep-draw', 'safe'].find((one) => isSound(solver, state, { kind: one }));
  if (!kind) return null;
  const theme = themeOf(solver, state, kind);
  return puzzleAt(state, { kind, level: levelOf(solver, state, kind), ...(theme && { theme }) });
}
