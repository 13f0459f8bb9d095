import { opponent } from '../../core/seat';
import { WIDTH } from '../field';
import type { Move } from '../move';
import { play, type State } from '../rules';
import { floorOf } from './appraise';
import { BUDGETS, DUEL_BUDGET } from './brain';
import { bestPoints, cellsLeft } from './flawless';
import { Line, mover } from './line';
import { I_PIECE, placementOf, type Placement } from './placements';
import { NO_WHIMS } from './scoring';
import { planSolo } from './solo';
import { planVersus } from './versus';

export interface ValuedMove {
  readonly move: Move;
  /** An estimate: in solo of the final score, in versus of the mover's final lead. */
  readonly value: number;
}

/** The lead that stands for a versus game lost by overflow. */
const LOST = -200;

/** Rows of rubble go one at a time, four-row clears need an I each, and the rest go in threes. */
function pointsToCome(line: Line): number {
  const rows = Math.floor(cellsLeft(line) / WIDTH);
  const rubble = Math.min(rows, floorOf(line.stack));
  const fours = Math.min((rows - rubble) >> 2, line.stock[I_PIECE]);
  const rest = rows - rubble - 4 * fours;
  const dug = rubble + bestPoints(4 * fours) + bestPoints(3) * Math.floor(rest / 3) + bestPoints(rest % 3);
  return line.piecesLeft === 0 ? 0 : dug;
}

function search(state: State, first?: Placement): ValuedMove[] {
  const seat = mover(state);
  const solo = state.setup.mode === 'solo';
  const { lines } = solo
    ? planSolo(Line.ofMover(state), { ...BUDGETS.expert, first }, NO_WHIMS)
    : planVersus(state, { ...DUEL_BUDGET, first }, NO_WHIMS);
  const values = new Map<Move, number>();
  let ceiling = Infinity;
  for (const line of lines) {
    const { move } = line.earlier[0] ?? line.last;
    const gain = solo ? line.points + pointsToCome(line) : line.value - state.scores[opponent(seat)];
    ceiling = Math.min(ceiling, state.scores[seat] + gain);
    if (!values.has(move)) values.set(move, ceiling);
  }
  return [...values].map(([move, value]) => ({ move, value }));
}

/** The expert's move, then the others that its search kept to the end. Costs one move of the expert's. */
export const valueMoves = (state: State): ValuedMove[] => search(state);

/** Any move that the rules accept, on the same scale and at the same cost. It may come out above the best. */
export function valueMove(state: State, move: Move): number {
  if (play(state, move).ending === 'overflow') return state.setup.mode === 'solo' ? state.scores[0] : LOST;
  return search(state, placementOf(move))[0].value;
}
