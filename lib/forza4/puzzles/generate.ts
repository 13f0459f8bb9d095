import { clamp, type Random } from '../../basics';
import type { Puzzle } from '../../game';
import type { BoardName, State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { candidates } from './candidates';
import { levelOf } from './difficulty';
import { isSound } from './goals';
import { puzzleAt } from './position';
import { LEVEL_RECIPES, THEME_RECIPES, type Recipe, type Theme } from './recipes';
import { themeOf } from './theme';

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
  return found.toSorted((a, b) => Math.abs(a.goal.level - level) - Math.abs(b.goal.level - level))[0];
}

/** The best that the side to move could still do, if some move fails to do it. */
export function puzzleFromPosition(solver: Solver, state: State): Puzzle<Forza4> | null {
  const kind = ['four', 'keep-win', 'keep-draw', 'safe'].find((one) => isSound(solver, state, { kind: one }));
  if (!kind) return null;
  const theme = themeOf(solver, state, kind);
  return puzzleAt(state, { kind, level: levelOf(solver, state, kind), ...(theme && { theme }) });
}
