import type { Goal, Puzzle } from '../../game/puzzle';
import type { Random } from '../../basics/random';
import { prospect, winScore } from '../coach/judge';
import { planOf } from '../coach/plan';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/winning-cells';
import { promisingColumns } from '../cpu/lookahead';
import { openColumns, play, type BoardName, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { FEWEST_CHOICES } from './goals';
import { LEVELS, type PuzzleLevel } from './levels';
import { plausibleSteps, type Step } from './plausible-games';
import { puzzleAt } from './position';

const HOLD_SHARE = 0.25;

/** There is nothing to complete or to block, and enough columns that do not lose at once. */
const needsThought = (state: State): boolean =>
  state.turn !== null &&
  openThreats(state, moverOf(state)).length + openThreats(state, waiterOf(state)).length === 0 &&
  openColumns(state).length - nextThreats(state, waiterOf(state)).length >= FEWEST_CHOICES;

/** The column that reaches `score`, if no other does. */
function onlyColumn(solver: Solver, state: State, score: number): Column | null {
  let found: Column | null = null;
  for (const column of openColumns(state)) {
    if (!solver.achieves(state, column, score)) continue;
    if (found !== null) return null;
    found = column;
  }
  return found;
}

const reaches = (solver: Solver, state: State, score: number): boolean =>
  openColumns(state).some((column) => solver.achieves(state, column, score));

const isMissed = (state: State, key: Column, { missedBy }: PuzzleLevel): boolean =>
  missedBy.every((lookahead) => !promisingColumns(state, lookahead).includes(key));

// Both searches ask about near wins first: the solver settles those in a few nodes.

function winGoal(solver: Solver, [before, last]: Step, level: PuzzleLevel): Omit<Goal, 'level'> | null {
  const [fastest, slowest] = level.win.map((moves) => Math.max(1, winScore(moves, before.moves.length + 1)));
  if (solver.achieves(before, last, 1 - slowest) || !solver.achieves(before, last, -fastest)) return null;
  const state = play(before, last);
  if (!needsThought(state) || onlyColumn(solver, state, slowest) === null) return null;
  const key = onlyColumn(solver, state, 1);
  if (key === null || !reaches(solver, before, 0) || !isMissed(state, key, level)) return null;
  const { theme, moves } = planOf(solver, state);
  return theme === 'deep' || moves < level.win[0] ? null : { kind: 'win', target: moves };
}

function holdGoal(solver: Solver, [before, last]: Step, level: PuzzleLevel): Omit<Goal, 'level'> | null {
  const state = play(before, last);
  if (!level.hold || !needsThought(state)) return null;
  const [least, most] = level.hold;
  const played = state.moves.length;
  const key = onlyColumn(solver, state, Math.min(0, 1 - winScore(most, played + 1)));
  if (key === null || !solver.achieves(state, key, 0) || solver.achieves(state, key, 1)) return null;
  const losesLate = solver.columnScores(state).some((score) => {
    const outlook = prospect(score ?? 0, played);
    return outlook.result === 'loss' && outlook.moves >= least;
  });
  return losesLate && reaches(solver, before, 1) && isMissed(state, key, level) ? { kind: 'hold' } : null;
}

/** Only exact answers of the solver steer the search, so what its table holds changes nothing. */
export function generate(solver: Solver, level: number, board: BoardName, random: Random): Puzzle<Forza4> {
  const wanted = LEVELS[level - 1];
  const goalOf = wanted.hold && random() < HOLD_SHARE ? holdGoal : winGoal;
  const steps = plausibleSteps(board, wanted.discs, random);
  for (;;) {
    const step: Step = steps.next().value;
    const goal = goalOf(solver, step, wanted);
    if (goal) return puzzleAt(play(...step), { ...goal, level });
  }
}
