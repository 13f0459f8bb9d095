import { sentences, type Text } from '../../basics';
import type { Explanation } from '../../game';
import { bestLine } from '../coach/best-line';
import { explain, showWin } from '../coach/explain';
import { plainFault, subtleFault } from '../coach/fault';
import { winOf } from '../coach/win';
import { winText } from '../coach/win-text';
import { landing, moverOf, nextThreats, openThreats, waiterOf } from '../coach/winning-cells';
import { openColumns, play, type Cell, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { rightColumns, solutionFrom } from './goals';
import { puzzleText as text } from './text';
import { winAtStake } from './theme';

/** The discs that are shown of a line that ends in no four. */
const PREVIEW_LENGTH = 3;
/** Whoever misses a short win learns nothing from a loss that takes this many moves longer. */
const FARTHEST_LOSS_SHOWN = 3;

const say = (sentence: Text, cells: readonly Cell[] = []): Explanation<Forza4> => ({
  sentence,
  cells,
  continuation: [],
});

/** The coach's reason. It names no better move, unless that makes four, since the player will try again. */
export function whyItFails(solver: Solver, state: State, column: Column): Explanation<Forza4> {
  const next = play(state, column);
  const plain = plainFault(state, column);
  if (plain) {
    const replies = openThreats(next, moverOf(next)).map(([reply]) => reply);
    return { ...say(plain.sentence, plain.cells), continuation: replies.slice(0, 1) };
  }
  const own = solver.score(state) > 0 ? winOf(solver, state) : null;
  const rival = solver.score(next) > 0 ? winOf(solver, next) : null;
  if (rival && (!own || rival.length <= own.length + FARTHEST_LOSS_SHOWN)) {
    return showWin(rival, winText.allowed(rival));
  }
  const continuation = bestLine(solver, next, { length: PREVIEW_LENGTH });
  const { reason, sentence, cells, lines } = subtleFault(state, column, own, null);
  if (reason === 'wasted-threat') return { sentence, cells, lines, continuation: [column] };
  const reply = landing(next, continuation[0]);
  const answer = (rival ? text.winIsGone : text.onlyDraws)(moverOf(next), reply);
  return { ...say(own ? sentences(answer, text.missed(own)) : answer), continuation };
}

/** The idea of the puzzle that starts at `state`, and that was solved with `column` first. */
export function whyItWorks(solver: Solver, state: State, kind: string, column: Column): Explanation<Forza4> {
  if (kind === 'win') return say(text.won(winOf(solver, state)));
  if (kind === 'safe' && openThreats(state, waiterOf(state)).length === 0) {
    const threats = nextThreats(state, waiterOf(state));
    return say(text.keptOut(waiterOf(state), threats), threats);
  }
  const isBest = solver.achieves(state, column, solver.score(state));
  return isBest ? { ...explain(solver, state, column), continuation: [] } : say(text.slowerWin);
}

/** The best column beside the best of those that fail. */
function shortlist(solver: Solver, state: State, kind: string): Explanation<Forza4>[] {
  const scores = solver.columnScores(state).map((score) => score ?? -Infinity);
  const [open, right] = [openColumns(state), rightColumns(solver, state, kind)];
  const [wrong] = open.filter((column) => !right.includes(column)).sort((a, b) => scores[b] - scores[a]);
  if (wrong === undefined || open.length <= 2) return [];
  const columns = [solutionFrom(solver, state, kind)[0], wrong].sort((a, b) => a - b);
  return [
    say(
      text.oneOf(columns),
      columns.map((column) => landing(state, column)),
    ),
  ];
}

function ideaNudges(solver: Solver, state: State, kind: string): Explanation<Forza4>[] {
  if (openThreats(state, moverOf(state)).length > 0) return [say(text.winInOne(moverOf(state)))];
  const win = kind === 'safe' ? null : winAtStake(solver, state);
  if (!win) return [say(text.lookAtThreats(waiterOf(state)))];
  const idea = say(win.winner === moverOf(state) ? text.canWin(win) : text.danger(win));
  return win.cells.length > 0 ? [idea, say(text.lookAt(win.cells), win.cells)] : [idea];
}

export const nudgesAt = (solver: Solver, state: State, kind: string): Explanation<Forza4>[] => [
  ...ideaNudges(solver, state, kind),
  ...shortlist(solver, state, kind),
];
