// Why a move is good: for hints, and for the better move in a review.
import { sentences, type Text } from '../../basics';
import type { Explanation } from '../../game';
import { People } from '../people/people';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { plainFault } from './fault';
import { foursCompletedAt } from './fours';
import { coachText as text } from './text';
import { winOf, type Win } from './win';
import { winText } from './win-text';
import { landing, moverOf, openThreats, waiterOf } from './winning-cells';

/** A hint warns against the losing move that a player of this rating likes best. */
const TEMPTED_RATING = 1000;

export const showWin = ({ cells, fours, continuation }: Win, sentence: Text): Explanation<Forza4> => ({
  sentence,
  cells,
  lines: fours,
  continuation,
});

/** A move that makes four or blocks one, which needs no further reason. */
function urgentMove(state: State, column: Column): Explanation<Forza4> | null {
  const cell = landing(state, column);
  const [own, rival] = [moverOf(state), waiterOf(state)].map((color) => foursCompletedAt(state, cell, color));
  if (own.length + rival.length === 0) return null;
  const sentence = own.length > 0 ? text.makesFour(cell) : text.blocks(cell, waiterOf(state));
  return { sentence, cells: [cell], lines: [own[0] ?? rival[0]], continuation: [column] };
}

/** What one of the best moves achieves, without a search for the reason. */
export function describeBest(state: State, column: Column, score: number): Explanation<Forza4> {
  const sentence = (score === 0 ? text.holds : text.holdsOut)(landing(state, column));
  return urgentMove(state, column) ?? { sentence, cells: [], continuation: [column] };
}

/** The losing column that tempts most, of those that do not lose at once. */
function temptingLoss(solver: Solver, state: State): Column | undefined {
  const chances = new People(solver, state).chances(TEMPTED_RATING);
  return openColumns(state)
    .sort((a, b) => chances[b] - chances[a])
    .find((column) => !plainFault(state, column) && !solver.achieves(state, column, 0));
}

/** For one of the best moves: the idea of its win, or else of the opponent's win that it avoids or delays. */
export function explain(solver: Solver, state: State, column: Column): Explanation<Forza4> {
  const urgent = urgentMove(state, column);
  if (urgent) return urgent;
  const score = solver.score(state);
  if (score > 0) {
    const win = winOf(solver, state, column);
    return showWin(win, winText.wins(win));
  }
  const best = describeBest(state, column, score);
  const losing = score === 0 ? temptingLoss(solver, state) : column;
  if (losing === undefined) return best;
  const next = play(state, losing);
  const win = openThreats(next, moverOf(next)).length === 0 && winOf(solver, next);
  if (!win || win.idea === 'deep') return best;
  const warning = score < 0 ? winText.stillWins(win) : winText.wouldAllow(landing(state, losing), win);
  return { ...showWin(win, sentences(best.sentence, warning)), continuation: [column] };
}
