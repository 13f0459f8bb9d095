import { clamp } from '../../basics';
import { piecesLeft, scoreBound, start, type State } from '../rules';

/** `lib/dev/xtetris/fitting/chances.ts` fits these. */
const CHANCES = {
  /** The lead that takes 85% of the point is `spread` times the moves left to the power of `growth`. */
  spread: 0.14,
  growth: 1,
  optimismPerPiece: 0.03,
  mostOptimism: 0.7,
};

export type ChancesFit = Readonly<typeof CHANCES>;

/**
 * By how many points the search overrates the player to move, since it tries many of their moves and only one reply
 * to each. Left in, this would make the chances swing at every move.
 */
export const optimismOf = ({ stock }: State, fit: ChancesFit): number =>
  Math.min(fit.mostOptimism, fit.optimismPerPiece * (piecesLeft(stock) - 1));

/**
 * The mover's expected result between people, from 0 to 1, after a move worth `value`. In solo, the share of the
 * maximum score.
 */
export function chancesOf(state: State, value: number, fit: ChancesFit = CHANCES): number {
  if (state.setup.mode === 'solo') return clamp(value / Math.max(1, scoreBound(start(state.setup))), 0, 1);
  const movesAfter = piecesLeft(state.stock) - 1;
  if (movesAfter === 0) return (1 + Math.sign(value)) / 2;
  const lead = (value - optimismOf(state, fit)) / (fit.spread * movesAfter ** fit.growth);
  // This curve nears 0 and 1 more slowly than the logistic one, as a person can throw away any lead in a move or two.
  return (1 + lead / Math.hypot(1, lead)) / 2;
}
