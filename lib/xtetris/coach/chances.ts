import { clamp } from '../../basics';
import { piecesLeft, scoreBound, start, type State } from '../rules';

/** How far the final lead of two people strays from the expert's estimate, for the root of each piece left. */
const SPREAD = 0.6;
/**
 * The search tries many moves for its own player and one reply to each, so it overrates whoever is to move by some
 * points for each piece left, up to a limit. Left in, that would make the chances swing at every move.
 */
const OPTIMISM = { perPiece: 0.07, most: 1 };

/**
 * The mover's expected share of the point, if the expert values the game at `value` with this move. In solo that is
 * the share of the highest possible score.
 */
export function chancesOf({ setup, stock }: State, value: number): number {
  if (setup.mode === 'solo') return clamp(value / Math.max(1, scoreBound(start(setup))), 0, 1);
  const movesAfter = piecesLeft(stock) - 1;
  if (movesAfter === 0) return (1 + Math.sign(value)) / 2;
  const lead = value - Math.min(OPTIMISM.most, OPTIMISM.perPiece * movesAfter);
  return 1 / (1 + Math.exp(-lead / (SPREAD * Math.sqrt(movesAfter))));
}
