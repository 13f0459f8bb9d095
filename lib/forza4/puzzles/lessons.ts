import type { Explanation } from '../../game/coach';
import type { Text } from '../../basics/text';
import { bestColumn, bestLine } from '../coach/best-line';
import { plainFault } from '../coach/fault';
import { prospect } from '../coach/judge';
import { planOf, type Plan } from '../coach/plan';
import { coachText } from '../coach/text';
import { landing, moverOf, openThreats, waiterOf } from '../coach/winning-cells';
import { openColumns, play, type Cell, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { puzzleText as text } from './text';

const DRAWN_LINE_LENGTH = 3;
/** In moves beyond the puzzle's own. */
const FARTHEST_LOOK = 3;

const explanation = (
  sentence: Text,
  cells: readonly Cell[] = [],
  continuation: readonly Column[] = [],
): Explanation<Forza4> => ({
  sentence,
  cells,
  continuation,
});

/** Unlike the coach, it does not name the better move, since the player will try again. */
export function whyItFails(solver: Solver, state: State, column: Column): Explanation<Forza4> {
  const next = play(state, column);
  const loses = solver.score(next) > 0;
  const plain = plainFault(state, column);
  if (plain) return explanation(plain.sentence, plain.cells, loses ? bestLine(solver, next) : []);
  const own = prospect(solver.score(state), state.moves.length);
  const plan = loses ? planOf(solver, next) : null;
  // Whoever misses a short win learns nothing from a long loss.
  const isFarOff = plan && own.result === 'win' && plan.moves > own.moves + FARTHEST_LOOK;
  if (plan && !isFarOff) return explanation(coachText.allowed(plan), plan.cells, plan.line);
  const line = bestLine(solver, next, { length: DRAWN_LINE_LENGTH });
  return explanation((plan ? text.winIsGone : text.onlyDraws)(moverOf(next), line[0]), [], line);
}

/** The mover's own win or else, of the opponent's wins after a wrong move, the first that takes some thought. */
function ideaOf(solver: Solver, state: State): Plan | null {
  if ([moverOf(state), waiterOf(state)].some((color) => openThreats(state, color).length > 0)) return null;
  if (solver.score(state) > 0) return planOf(solver, state);
  const [fastest] = openColumns(state)
    .filter((column) => !plainFault(state, column))
    .map((column) => play(state, column))
    .filter((next) => solver.score(next) > 0)
    .sort((a, b) => solver.score(b) - solver.score(a));
  return fastest ? planOf(solver, fastest) : null;
}

/** Names the theme of the puzzle that starts at `state`. */
export function whyItWorks(solver: Solver, state: State): Explanation<Forza4> {
  const idea = ideaOf(solver, state);
  if (!idea) return explanation(solver.score(state) > 0 ? text.keepsWin : coachText.keepsDraw);
  return explanation(idea.winner === moverOf(state) ? text.won(idea) : text.held(idea));
}

/** The best column beside the best of those that fail. */
function shortlist(solver: Solver, state: State): Explanation<Forza4>[] {
  const score = solver.score(state);
  const scores = solver.columnScores(state).map((value) => value ?? -Infinity);
  const open = openColumns(state);
  const [decoy] = open
    .filter((column) => Math.sign(scores[column]) < Math.sign(score))
    .sort((a, b) => scores[b] - scores[a]);
  if (decoy === undefined || open.length <= 2) return [];
  const columns = [bestColumn(solver, state, score), decoy].sort((a, b) => a - b);
  return [
    explanation(
      text.oneOf(columns),
      columns.map((column) => landing(state, column)),
    ),
  ];
}

function ideaNudges(solver: Solver, state: State): Explanation<Forza4>[] {
  if (openThreats(state, moverOf(state)).length > 0) return [explanation(text.winInOne(moverOf(state)))];
  const idea = ideaOf(solver, state);
  if (!idea) return [explanation(text.lookAtThreats(waiterOf(state)))];
  const theme = explanation(idea.winner === moverOf(state) ? text.canWin(idea) : text.danger(idea));
  return idea.cells.length > 0 ? [theme, explanation(text.aimsAt(idea), idea.cells)] : [theme];
}

export const nudgesAt = (solver: Solver, state: State): Explanation<Forza4>[] => [
  ...ideaNudges(solver, state),
  ...shortlist(solver, state),
];
