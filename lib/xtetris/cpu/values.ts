import { WIDTH } from '../field';
import type { Move } from '../move';
import { bestPoints, leadOf, mover, play, type State } from '../rules';
import { Variation } from './beam';
import { duelOf, shippedNetwork } from './network/network';
import { I_PIECE, NO_NOISE, placementOf, type Placement } from './placements';
import { cellsLeft, planSolo, SOLO_BUDGET } from './solo';
import { LOSS, searchVersus, VERSUS_NODES } from './versus';

/** A move, and how the search expects the game to go on from it. */
export interface Prediction {
  readonly move: Move;
  /** An estimate: in solo of the final score, in versus of the mover's final lead. */
  readonly value: number;
  /** Starts with `move`. In versus the players take turns. */
  readonly line: readonly Move[];
}

/** An estimate of the points still to come after a plan: 1 for each row under the floor, and the best for the rest. */
function pointsToCome(variation: Variation): number {
  const rows = Math.floor(cellsLeft(variation) / WIDTH);
  const buried = Math.min(rows, variation.stack.floor());
  return buried + bestPoints(rows - buried, variation.stock[I_PIECE]);
}

const movesOf = (placements: readonly Placement[]): Move[] => placements.map(({ move }) => move);

function predictSolo(state: State, nodes = SOLO_BUDGET.nodes, first?: Placement): Prediction {
  const root = Variation.of(state);
  const { placements, variations } = planSolo(root, { ...SOLO_BUDGET, nodes, first }, NO_NOISE);
  const goesOn = placements.length >= SOLO_BUDGET.depth && placements.length < root.piecesLeft;
  const value = state.scores[0] + variations[0].points + (goesOn ? pointsToCome(variations[0]) : 0);
  return { move: placements[0].move, value, line: movesOf(placements) };
}

function predictVersus(state: State, nodes = VERSUS_NODES, first?: Placement): Prediction {
  const { value, line } = searchVersus(shippedNetwork(), duelOf(state), nodes, NO_NOISE, first);
  return { move: line[0].move, value: leadOf(state, mover(state)) + value, line: movesOf(line) };
}

const predict = (state: State, nodes?: number, first?: Placement): Prediction =>
  (state.setup.mode === 'solo' ? predictSolo : predictVersus)(state, nodes, first);

/** The best move that a search of `nodes` finds. The default is the expert's budget. */
export const predictBest = (state: State, nodes?: number): Prediction => predict(state, nodes);

/**
 * The prediction for any legal move, at the same cost as `predictBest`. The search is heuristic, so it may be higher.
 */
export function predictMove(state: State, move: Move, nodes?: number): Prediction {
  const after = play(state, move);
  if (after.ending !== 'overflow') return predict(state, nodes, placementOf(move));
  const value = state.setup.mode === 'solo' ? state.scores[0] : leadOf(state, mover(state)) - LOSS;
  return { move, value, line: [move] };
}
