import { OVERFLOW } from '../../cpu/skyline';
import { PLACEMENTS_BY_PIECE, roughness, skylineOf } from '../rows';
import { advance, countOf, type SoloPosition } from './position';

/** How much each of the one-move players minds a high drop, beside a rough field. */
const HEIGHT_COSTS = [0.1, 0.5, 1, 2];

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

/** Whether a player gets there by always taking the lowest and tidiest drop. */
export const isSolvedGreedily = (position: SoloPosition): boolean =>
  HEIGHT_COSTS.some((cost) => solvesGreedily(position, cost));
