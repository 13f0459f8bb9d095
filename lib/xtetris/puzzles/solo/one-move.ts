import { OVERFLOW } from '../../cpu/skyline';
import { likelyMoves } from '../../people/model';
import { play, type State } from '../../rules';
import { PLACEMENTS_BY_PIECE, roughness, skylineOf } from '../rows';
import { advance, countOf, type SoloPosition } from './position';
import type { Findings } from './search';

/** How much each of the one-move players minds a high drop, beside a rough field. */
const HEIGHT_COSTS = [0.1, 0.5, 1, 2];

const RATINGS = [600, 1000, 1600];

function solvesGreedily(position: SoloPosition, heightCost: number): boolean {
  if (position.pieces === 0) return position.need === 0;
  const skyline = skylineOf(position.rows);
  let best: SoloPosition | null = null;
  let least = Infinity;
  for (const placement of PLACEMENTS_BY_PIECE.filter((_, kind) => countOf(position.stock, kind) > 0).flat()) {
    const bottom = skyline.landing(placement);
    if (bottom === OVERFLOW) continue;
    const { next } = advance(position, placement, bottom);
    const cost = roughness(next.rows) + heightCost * (bottom + placement.masks.length / 2);
    if (cost >= least) continue;
    least = cost;
    best = next;
  }
  return best !== null && solvesGreedily(best, heightCost);
}

function solvesAsInGame(state: State, { branches }: Findings, rating: number): boolean {
  if (state.turn === null) return true;
  const { move } = likelyMoves(state, rating).reduce((a, b) => (b.probability > a.probability ? b : a));
  const branch = branches.find((one) => one.move === move);
  return branch?.isRight === true && solvesAsInGame(play(state, move), branch.findings, rating);
}

/** Whether always taking the tidiest drop gets there, or always the move that a rated player likes best. */
export const isSolvedGreedily = (position: SoloPosition, state: State, findings: Findings): boolean =>
  HEIGHT_COSTS.some((cost) => solvesGreedily(position, cost)) ||
  RATINGS.some((rating) => solvesAsInGame(state, findings, rating));
