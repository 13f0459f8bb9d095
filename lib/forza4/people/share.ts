import { prospect } from '../coach/judge';
import { BOARDS, type State } from '../rules';
import { TrialGrid } from './trial-grid';

/** From lib/dev/forza4/fit-share.ts: fitted to games between two players rated 1200, a little above real regulars. */
const WEIGHTS = { win: 0.82, steepness: 1.3, balance: 0.0086 };
export type ShareWeights = typeof WEIGHTS;

/** `expectedShare` as a function of the weights. A win counts less the more discs it takes. */
export function forecastOf(state: State, score: number): (weights: ShareWeights) => number {
  const outlook = prospect(score, state.moves.length);
  const cells = BOARDS[state.board].width * BOARDS[state.board].height;
  const discs = outlook.result === 'draw' ? cells : 2 * outlook.moves - Number(outlook.result === 'win');
  const [nearness, lead] = [Math.log(cells / discs), new TrialGrid(state).balance];
  return ({ win, steepness, balance }) =>
    1 / (1 + Math.exp(-Math.sign(score) * win * nearness ** steepness - balance * lead));
}

/** The share of the point that the side to move, whose exact score is `score`, can expect between such players. */
export function expectedShare(state: State, score: number): number {
  if (state.turn === null) return state.winner === null ? 0.5 : 0;
  return forecastOf(state, score)(WEIGHTS);
}
