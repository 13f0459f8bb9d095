// Why a move is bad, for reviews and puzzles, and why one is good, for hints.
import { present, sentences, type Text } from '../../basics';
import { explanation, type Explanation } from '../../game';
import { People } from '../people/people';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { foursCompletedAt } from './fours';
import { showThreats } from './narration';
import { coachText as text } from './text';
import { landing, moverOf, nextThreats, openThreats, waiterOf } from './threats';
import { winOf, type Win } from './win';
import { winText } from './win-text';

/** What is wrong with a move. */
export interface Fault extends Omit<Explanation<Forza4>, 'continuation'> {
  readonly reason: string;
  /** How many of the winner's moves one had to foresee. */
  readonly depth: number;
  readonly isAboutOwnWin?: boolean;
}

/** The opponent blocks at once, but seeing that the threat mattered is as hard as a win of this many moves. */
const WASTED_THREAT_DEPTH = 5;
const OPENING_MOVES = 8;

/** The faults that can be seen on the board, in order of precedence. */
export function plainFault(state: State, column: Column): Fault | null {
  const [mover, waiter] = [moverOf(state), waiterOf(state)];
  const next = play(state, column);
  if (next.turn === null) return null;
  const wins = openThreats(state, mover);
  if (wins.length > 0) {
    const shown = showThreats(state, mover, wins, text.missedWin(mover, wins[0]));
    return { ...shown, reason: 'missed-win', depth: 1, isAboutOwnWin: true };
  }
  const replies = openThreats(next, waiter);
  const unblocked = replies.filter(([x]) => x !== column);
  if (unblocked.length > 0) {
    const shown = showThreats(next, waiter, unblocked, text.missedBlock(waiter, unblocked[0]));
    return { ...shown, reason: 'missed-block', depth: 1 };
  }
  if (replies.length === 0) return null;
  return {
    ...showThreats(next, waiter, replies, text.underThreat(waiter, replies[0])),
    reason: 'under-threat',
    depth: 1,
  };
}

/** The move is just under a threat on which the player's own win rested. */
export function wastedThreat(state: State, column: Column, { winner, fours }: Win): Fault | null {
  const cells = nextThreats(state, winner).filter(([x]) => x === column);
  const lines = cells
    .flatMap((cell) => foursCompletedAt(state, cell, winner))
    .filter((four) => fours.includes(four));
  if (lines.length === 0) return null;
  const sentence = text.wastedThreat(waiterOf(state), cells[0]);
  return { reason: 'wasted-threat', depth: WASTED_THREAT_DEPTH, cells, lines, sentence, isAboutOwnWin: true };
}

const allowed = (win: Win): Fault => ({
  reason: win.idea,
  depth: win.length,
  cells: win.cells,
  lines: win.fours,
  sentence: winText.allowed(win),
});

const missed = (win: Win): Fault => ({
  reason: win.idea === 'deep' ? win.idea : `missed-${win.idea}`,
  depth: win.length,
  cells: [win.first, ...win.cells],
  lines: win.fours,
  sentence: winText.missed(win),
  isAboutOwnWin: true,
});

/** The most visible fault of a move that passed over the player's `own` win, allowed the `rival` one, or both. */
export function subtleFault(state: State, column: Column, own: Win | null, rival: Win | null): Fault {
  const faults = present(
    rival && allowed(rival),
    own && missed(own),
    own && wastedThreat(state, column, own),
  );
  const isDeep = ({ reason }: Fault): number => Number(reason === 'deep');
  const [fault] = faults.sort((a, b) => isDeep(a) - isDeep(b) || a.depth - b.depth);
  return isDeep(fault) && state.moves.length < OPENING_MOVES ? { ...fault, reason: 'opening' } : fault;
}

/** A hint warns against the wrong move that a player of this rating likes best. */
const TEMPTED_RATING = 1000;

/** The columns in the order in which such a player likes them. */
export function temptingFirst(solver: Solver, state: State, columns: readonly Column[]): Column[] {
  const chances = new People(solver, state).chances(TEMPTED_RATING);
  return columns.toSorted((a, b) => chances[b] - chances[a]);
}

export const showWin = ({ cells, fours, continuation }: Win, sentence: Text): Explanation<Forza4> => ({
  sentence,
  cells,
  lines: fours,
  continuation,
});

/** A move that makes four or blocks one, which needs no further reason. */
export function urgentMove(state: State, column: Column): Explanation<Forza4> | null {
  const cell = landing(state, column);
  const [own, rival] = [moverOf(state), waiterOf(state)].map((color) => foursCompletedAt(state, cell, color));
  if (own.length + rival.length === 0) return null;
  const sentence = own.length > 0 ? text.makesFour(cell) : text.blocks(cell, waiterOf(state));
  return { sentence, cells: [cell], lines: [own[0] ?? rival[0]], continuation: [column] };
}

/** What one of the best moves achieves, without a search for the reason. */
function describeBest(state: State, column: Column, score: number): Explanation<Forza4> {
  const sentence = (score === 0 ? text.holds : text.holdsOut)(landing(state, column));
  return urgentMove(state, column) ?? explanation(sentence, [], [column]);
}

/** The losing column that a person is the likeliest to play, of those that do not lose at once. */
function temptingLoss(solver: Solver, state: State): Column | undefined {
  return temptingFirst(solver, state, openColumns(state)).find(
    (column) => !plainFault(state, column) && !solver.achieves(state, column, 0),
  );
}

/** Explains one of the best moves by the idea of its win, or else of the opponent's win that it avoids or delays. */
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
