import { opponent, type Seat } from '../../core/seat';
import { WIDTH } from '../field';
import type { Move } from '../move';
import { play, type State } from '../rules';
import { floorOf } from './appraise';
import { bestPoints, cellsLeft } from './flawless';
import { mover } from './mover';
import { duelOf } from './network/duel';
import { shippedNetwork } from './network/network';
import { NO_NOISE } from './noise';
import { I_PIECE, placementOf, type Placement } from './placements';
import { planSolo, SOLO_BUDGET } from './solo';
import { Variation } from './variation';
import { LOSS, searchVersus, VERSUS_NODES } from './versus';

export interface ValuedMove {
  readonly move: Move;
  /** An estimate: in solo of the final score, in versus of the mover's final lead. */
  readonly value: number;
}

/** Rows of rubble go one at a time, four-row clears need an I each, and the rest go in threes. */
function pointsToCome(variation: Variation): number {
  const rows = Math.floor(cellsLeft(variation) / WIDTH);
  const rubble = Math.min(rows, floorOf(variation.stack));
  const fours = Math.min((rows - rubble) >> 2, variation.stock[I_PIECE]);
  const rest = rows - rubble - 4 * fours;
  return rubble + bestPoints(4 * fours) + bestPoints(3) * Math.floor(rest / 3) + bestPoints(rest % 3);
}

/** For each first move, the best of the variations that the search kept to the end. */
function valueSolo(state: State, first?: Placement): ValuedMove[] {
  const root = Variation.of(state);
  const { placements, variations } = planSolo(root, { ...SOLO_BUDGET, first }, NO_NOISE);
  const goesOn = placements.length >= SOLO_BUDGET.depth && placements.length < root.piecesLeft;
  const values = new Map<Move, number>();
  // The search's own order stands, so no move is worth more than one before it.
  let value = Infinity;
  for (const variation of variations) {
    const { move } = variation.earlier[0] ?? variation.last;
    value = Math.min(value, state.scores[0] + variation.points + (goesOn ? pointsToCome(variation) : 0));
    if (!values.has(move)) values.set(move, value);
  }
  return [...values].map(([move, value]) => ({ move, value }));
}

const leadOf = ({ scores }: State, seat: Seat): number => scores[seat] - scores[opponent(seat)];

function valueVersus(state: State): ValuedMove[] {
  const lead = leadOf(state, mover(state));
  return searchVersus(shippedNetwork(), duelOf(state), VERSUS_NODES, NO_NOISE).map(
    ({ placement, value }) => ({ move: placement.move, value: lead + value }),
  );
}

/** The expert's move, then the others that it weighed, best first. Costs one move of the expert's. */
export const valueMoves = (state: State): ValuedMove[] =>
  state.setup.mode === 'solo' ? valueSolo(state) : valueVersus(state);

/** Any move that the rules accept, on the same scale and at the same cost. It may come out above the best. */
export function valueMove(state: State, move: Move): number {
  const after = play(state, move);
  if (state.setup.mode === 'solo')
    return after.turn === null ? after.scores[0] : valueSolo(state, placementOf(move))[0].value;
  if (after.turn !== null) return -valueVersus(after)[0].value;
  const lead = leadOf(after, mover(state));
  if (after.ending === 'stock') return lead;
  return after.ending === 'stuck' ? lead + LOSS : lead - LOSS;
}
