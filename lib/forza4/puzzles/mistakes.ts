// Makes a puzzle of a player's mistake, on the side on which it was made: attack or defence.
import type { Puzzle } from '../../game';
import { criticise } from '../coach/criticism';
import { judge, prospect } from '../coach/judge';
import { ideaNames } from '../coach/text';
import type { Column, State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { isSound, levelOf, meetsGoal, puzzleAt, themeOf, type Task } from './goals';
import { defenceOf } from './recipes';

/** To put off a loss by a move is no defence, so a loss within this many moves is wrong too. */
const NEAR_LOSS = 4;
/** Against a slower win than this, a drawn position asks for the draw. */
const LONGEST_STOPPED = 6;

/** The tasks that would have avoided what `mistake` allowed. There are none if it only passed over a win. */
function defences(solver: Solver, state: State, mistake: Column): Task[] {
  const scores = solver.columnScores(state);
  const { reason, depth } = criticise(solver, state, mistake, judge(scores, mistake)).fault;
  if (reason === 'under-threat') return [{ kind: 'safe', theme: reason }];
  if (!(reason in ideaNames)) return [];
  const losses = scores.flatMap((score) => {
    const outlook = prospect(score ?? 0, state.moves.length);
    return outlook.result === 'loss' && outlook.moves <= NEAR_LOSS ? outlook.moves : [];
  });
  const stops = [Math.max(depth, ...losses), depth].map((target) => ({ kind: 'stop', target }));
  const tasks = depth > LONGEST_STOPPED ? [{ kind: 'keep-draw' }, ...stops] : stops;
  return tasks.map((task) => ({ ...task, theme: defenceOf(reason) }));
}

/** Without a defence to find, the goal is the best result still open, provided that some move loses it. */
export function puzzleFromMistake(solver: Solver, state: State, mistake?: Column): Puzzle<Forza4> | null {
  const isPunished = mistake !== undefined && !meetsGoal(solver, state, mistake, { kind: 'hold' });
  const tasks: Task[] = [
    ...(isPunished ? defences(solver, state, mistake) : []),
    ...['four', 'keep-win', 'keep-draw', 'safe'].map((kind) => ({ kind })),
  ];
  const task = tasks.find((one) => isSound(solver, state, one));
  if (!task) return null;
  const theme = task.theme ?? themeOf(solver, state, task);
  return puzzleAt(state, { ...task, level: levelOf(solver, state, task), ...(theme && { theme }) });
}
