import type { Explanation } from '../../game';
import { play, type Column, type State } from '../rules';
import type { Forza4 } from '../types';
import { foursCompletedAt } from './fours';
import { coachText as text } from './text';
import type { Win } from './win';
import { winText } from './win-text';
import { fourAt, moverOf, nextThreats, openThreats, waiterOf } from './winning-cells';

/** What is wrong with a move. */
export interface Fault extends Omit<Explanation<Forza4>, 'continuation'> {
  readonly reason: string;
  /** How many of the winner's moves one had to foresee. */
  readonly depth: number;
  readonly isAboutOwnWin?: boolean;
}

/** The block comes at once, but one must also see that the threat was worth keeping. */
const WASTED_THREAT_DEPTH = 5;
const OPENING_MOVES = 8;

/** The faults that can be seen on the board, in order of precedence. */
export function plainFault(state: State, column: Column): Fault | null {
  const [mover, waiter] = [moverOf(state), waiterOf(state)];
  const next = play(state, column);
  if (next.turn === null) return null;
  const wins = openThreats(state, mover);
  if (wins.length > 0) {
    return {
      reason: 'missed-win',
      isAboutOwnWin: true,
      depth: 1,
      cells: wins,
      sentence: text.missedWin(mover, wins[0][0]),
    };
  }
  const replies = openThreats(next, waiter);
  const unblocked = replies.filter(([x]) => x !== column);
  const direction = unblocked.length > 0 && fourAt(next, unblocked[0], waiter);
  if (direction) {
    const sentence = text.missedBlock(waiter, direction, unblocked[0]);
    return { reason: 'missed-block', depth: 1, cells: unblocked, sentence };
  }
  if (replies.length === 0) return null;
  return { reason: 'under-threat', depth: 1, cells: replies, sentence: text.underThreat(waiter, column) };
}

/** The move is just under a threat on which the player's own win rested. */
function wastedThreat(state: State, column: Column, { winner, fours }: Win): Fault[] {
  const cells = nextThreats(state, winner).filter(([x]) => x === column);
  const lines = cells
    .flatMap((cell) => foursCompletedAt(state, cell, winner))
    .filter((four) => fours.includes(four));
  if (lines.length === 0) return [];
  const sentence = text.wastedThreat(waiterOf(state), cells[0]);
  return [
    { reason: 'wasted-threat', depth: WASTED_THREAT_DEPTH, cells, lines, sentence, isAboutOwnWin: true },
  ];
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
  const faults = [
    ...(rival ? [allowed(rival)] : []),
    ...(own ? [missed(own), ...wastedThreat(state, column, own)] : []),
  ];
  const isDeep = ({ reason }: Fault): number => Number(reason === 'deep');
  const [fault] = faults.sort((a, b) => isDeep(a) - isDeep(b) || a.depth - b.depth);
  return isDeep(fault) && state.moves.length < OPENING_MOVES ? { ...fault, reason: 'opening' } : fault;
}
