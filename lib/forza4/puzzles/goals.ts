// A puzzle's goal: which moves meet it, and what its theme and its level are.
import { range } from '../../basics';
import { PUZZLE_LEVELS, type Goal, type Puzzle } from '../../game';
import { bestLine } from '../coach/best-line';
import { plainFault, temptingFirst } from '../coach/explain';
import { winScore } from '../coach/judge';
import { moverOf, nextThreats, openThreats, waiterOf } from '../coach/threats';
import { winOf, type Win } from '../coach/win';
import { People } from '../people/people';
import { formatMove, openColumns, parseMove, play, start, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { playOut } from './play-out';
import { defenceOf } from './recipes';

/** What a goal asks for, whatever its level. */
export type Task = Omit<Goal, 'level'>;

export const startOf = ({ setup, moves }: Omit<Puzzle<Forza4>, 'goal'>): State =>
  moves.map(parseMove).reduce(play, start(setup));

/** The first seat is always the one to move, so an ID need not say who has green. */
export const puzzleAt = ({ board, moves }: State, goal: Goal): Puzzle<Forza4> => ({
  setup: { board, first: moves.length % 2 === 0 ? 0 : 1 },
  moves: moves.map(formatMove),
  goal,
});

export const FEWEST_CHOICES = 3;

export const isPlayOut = ({ kind }: Task): boolean => kind === 'play-win' || kind === 'play-draw';

/** Every other goal is one move. */
export const lastsToTheEnd = (task: Task): boolean => task.kind === 'win' || isPlayOut(task);

/** Any other goal is a defence, even where the defender could go on to win. */
export const isAttack = ({ kind }: Task): boolean => ['win', 'keep-win', 'play-win', 'four'].includes(kind);

/** The lowest score of a move after which the opponent cannot win within so many moves. */
export const survivingScore = (moves: number, played: number): number =>
  1 - Math.max(1, winScore(moves, played + 1));

/** The score that each of the player's moves must reach, after `played` moves. */
function neededScore(task: Task, played: number): number {
  if (task.kind === 'four') return winScore(1, played);
  if (task.kind === 'safe' || task.kind === 'stop') return survivingScore(task.target ?? 1, played);
  return isAttack(task) ? 1 : 0;
}

export const meetsGoal = (solver: Solver, state: State, column: Column, task: Task): boolean =>
  solver.achieves(state, column, neededScore(task, state.moves.length));

export const rightColumns = (solver: Solver, state: State, task: Task): Column[] =>
  openColumns(state).filter((column) => meetsGoal(solver, state, column, task));

/** The moves of both sides from `state`, in which the opponent may be the one to move. */
export function solutionFrom(solver: Solver, state: State, task: Task, player = state.turn): Column[] {
  if (isPlayOut(task)) return playOut(solver, state, player);
  return bestLine(solver, state, task.kind === 'win' ? {} : { length: 1 });
}

/** Whether a goal can be met in a position, and some move fails to meet it. */
export function isSound(solver: Solver, state: State, task: Task): boolean {
  const { kind, target = 0 } = task;
  if (state.turn === null) return false;
  const [right, open] = [rightColumns(solver, state, task).length, openColumns(state).length];
  if (right === 0 || right === open) return false;
  if (kind === 'keep-draw' || kind === 'play-draw') return solver.score(state) === 0;
  if (kind === 'stop') return target >= 2;
  if (kind !== 'win' && kind !== 'hold') return true;
  if (right > 1 || open < FEWEST_CHOICES) return false;
  return kind === 'hold' || (target >= 2 && solver.score(state) === winScore(target, state.moves.length));
}

/** The columns that miss the goal, though no plain fault shows it. */
export const subtlyWrong = (solver: Solver, state: State, task: Task): Column[] =>
  openColumns(state).filter(
    (column) => !plainFault(state, column) && !meetsGoal(solver, state, column, task),
  );

/** The opponent's win after a wrong column. */
export interface Danger {
  readonly wrong: Column;
  readonly win: Win;
}

/** What a defender must stop: the fastest win on the task's theme, or else the fastest of all. */
export function dangerIn(solver: Solver, state: State, task: Task): Danger | undefined {
  const speed = (column: Column): number => solver.score(play(state, column));
  const columns = temptingFirst(solver, state, subtlyWrong(solver, state, task)).sort(
    (a, b) => speed(b) - speed(a),
  );
  let fastest: Danger | undefined;
  for (const wrong of columns) {
    const danger = { wrong, win: winOf(solver, play(state, wrong)) };
    if (!task.theme || task.theme === defenceOf(danger.win.idea)) return danger;
    fastest ??= danger;
  }
  return fastest;
}

/** What a position teaches with this kind of goal, if the coach has a name for it. */
export function themeOf(solver: Solver, state: State, task: Task): string | undefined {
  if (isPlayOut(task)) return isAttack(task) ? 'won-position' : 'drawn-position';
  if (openThreats(state, moverOf(state)).length > 0) return 'missed-win';
  if (openThreats(state, waiterOf(state)).length > 0) return 'missed-block';
  const win = isAttack(task) ? winOf(solver, state) : dangerIn(solver, state, task)?.win;
  if (!win) return nextThreats(state, waiterOf(state)).length > 0 ? 'under-threat' : undefined;
  if (win.idea === 'deep') return undefined;
  return isAttack(task) ? win.idea : defenceOf(win.idea);
}

/** The positions in which the player is to move, along the solution. */
export function turnsOf(solver: Solver, state: State, task: Task): State[] {
  const solution = solutionFrom(solver, state, task);
  return range(Math.ceil(solution.length / 2)).map((turn) => solution.slice(0, 2 * turn).reduce(play, state));
}

/** The strongest rating for which each level but the last is meant. Chosen by hand. */
const TOP_RATINGS = [850, 1150, 1450, 1650];

/** The lowest level whose top rating finds a right move at every turn of the solution, in half of its tries. */
export function levelOf(solver: Solver, state: State, task: Task): number {
  const turns = turnsOf(solver, state, task).map((now) => ({
    people: new People(solver, now),
    right: rightColumns(solver, now, task),
  }));
  const chanceAt = (rating: number): number =>
    turns.reduce((chance, { people, right }) => chance * people.chanceOf(right, rating), 1);
  let level = 1;
  while (level < PUZZLE_LEVELS && chanceAt(TOP_RATINGS[level - 1]) < 0.5) level++;
  return level;
}
