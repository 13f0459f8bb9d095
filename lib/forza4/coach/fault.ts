import type { Explanation } from '../../game/coach';
import { play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { bestLine } from './best-line';
import { planOf, type Plan } from './plan';
import { coachText as text } from './text';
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

function wastedThreat(state: State, column: Column): Fault[] {
  const cells = nextThreats(state, moverOf(state)).filter(([x]) => x === column);
  const sentence = text.wastedThreat(waiterOf(state), column);
  return cells.length > 0 ? [{ reason: 'wasted-threat', depth: WASTED_THREAT_DEPTH, cells, sentence }] : [];
}

const allowed = (plan: Plan): Fault => ({
  reason: plan.theme,
  depth: plan.moves,
  cells: plan.cells,
  sentence: text.allowed(plan),
});

const missed = (plan: Plan): Fault => ({
  reason: plan.theme === 'deep' ? plan.theme : `missed-${plan.theme}`,
  depth: plan.moves,
  cells: plan.cells,
  sentence: text.missed(plan),
  isAboutOwnWin: true,
});

/** For a move that throws away a win or a draw: its most visible fault and, if it loses, how. */
export function faultOf(solver: Solver, state: State, column: Column): Fault & Explanation<Forza4> {
  const next = play(state, column);
  const loses = solver.score(next) > 0;
  const plain = plainFault(state, column);
  if (plain) return { ...plain, continuation: loses ? bestLine(solver, next) : [] };

  const refutation = loses ? planOf(solver, next) : null;
  const faults = refutation ? [allowed(refutation)] : [];
  if (solver.score(state) > 0) faults.push(missed(planOf(solver, state)));
  faults.push(...wastedThreat(state, column));
  const isDeep = ({ reason }: Fault): number => Number(reason === 'deep');
  const [fault] = faults.sort((a, b) => isDeep(a) - isDeep(b) || a.depth - b.depth);
  return { ...fault, continuation: refutation?.line ?? [] };
}
