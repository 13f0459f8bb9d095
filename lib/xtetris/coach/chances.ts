import { clamp } from '../../basics';
import { piecesLeft, scoreBound, start, type State } from '../rules';

/** `lib/dev/xtetris/fitting/chances.ts` fits these. The shipped values are from an earlier fit, whose script was not kept. */
const CHANCES = {
  /** The scale of the logistic curve, in points of lead. It is multiplied by the square root of the pieces left. */
  spread: 0.6,
  optimismPerPiece: 0.07,
  mostOptimism: 1,
};

export type ChancesFit = Readonly<typeof CHANCES>;

/**
 * By how many points the search overrates the player to move, since it tries many of their moves and only one reply
 * to each. Left in, this would make the chances swing at every move.
 */
export const optimismOf = ({ stock }: State, fit: ChancesFit): number =>
  Math.min(fit.mostOptimism, fit.optimismPerPiece * (piecesLeft(stock) - 1));

/** The mover's expected result, from 0 to 1, after a move worth `value`. In solo, the share of the maximum score. */
export function chancesOf(state: State, value: number, fit: ChancesFit = CHANCES): number {
  if (state.setup.mode === 'solo') return clamp(value / Math.max(1, scoreBound(start(state.setup))), 0, 1);
  const movesAfter = piecesLeft(state.stock) - 1;
  if (movesAfter === 0) return (1 + Math.sign(value)) / 2;
  return 1 / (1 + Math.exp(-(value - optimismOf(state, fit)) / (fit.spread * Math.sqrt(movesAfter))));
}
