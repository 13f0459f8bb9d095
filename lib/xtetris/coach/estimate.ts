// The coach's searches. Each runs twice, on the position and on its mirror image. The rules are the same in a mirror,
// so whatever differs between the two is the search's own noise.
import { predictAmong, predictMove, type Prediction } from '../cpu/brain';
import { placementOf } from '../cpu/placements';
import { SOLO_BUDGET } from '../cpu/solo';
import { VERSUS_NODES } from '../cpu/versus';
import type { Move } from '../pieces';
import { pieceCounts, type State } from '../rules';
import { mirrorMove, mirrorState } from './mirror';

/** What the two searches predict: the higher value, and the lower. */
export type Estimate = readonly [Prediction, Prediction];

export const meanOf = ([high, low]: Estimate): number => (high.value + low.value) / 2;

/** The points by which `better` beats `worse` even in the least favourable pair of their searches. */
export const sureGain = ([, low]: Estimate, [high]: Estimate): number => low.value - high.value;

/** Estimates the best of `moves`. Each of the two searches gets this share of the expert's budget for a move. */
export type Search = (moves: readonly Move[], share: number) => Estimate;

const keyOf = ({ fields, stock }: State, move: Move): string =>
  [fields, pieceCounts(stock), placementOf(move).index].join();

/** The search for judging `played`, with `effort` times the usual budget. */
export function searchAt(state: State, played: Move, effort = 1): Search {
  const image = mirrorState(state);
  const budget = effort * (state.setup.mode === 'solo' ? SOLO_BUDGET.nodes : VERSUS_NODES);
  // Equal values must not be settled by which side of the mirror the game was played on.
  const isImageFirst = keyOf(image, mirrorMove(played)) < keyOf(state, played);
  return (moves, share) => {
    const nodes = Math.ceil(share * budget);
    const predict = (from: State, among: readonly Move[]): Prediction =>
      among.length === 1
        ? predictMove(from, among[0], nodes)
        : predictAmong(from, among.toSorted(byPlacement), nodes);
    const plain = predict(state, moves);
    const { move, value, line } = predict(image, moves.map(mirrorMove));
    const mirrored = { move: mirrorMove(move), value, line: line.map(mirrorMove) };
    const isHigher = value === plain.value ? isImageFirst : value > plain.value;
    return isHigher ? [mirrored, plain] : [plain, mirrored];
  };
}

/** The solo search breaks ties by the order of the moves, so both sides of the mirror list them alike. */
const byPlacement = (one: Move, other: Move): number => placementOf(one).index - placementOf(other).index;
