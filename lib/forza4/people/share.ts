import { prospect } from '../coach/judge';
import { BOARDS, type State } from '../rules';
import { TrialGrid } from './trial-grid';

export const MIDDLING_RATING = 1400;

// These give the best forecast of games between two players of the middling rating.
const WIN_WEIGHT = 0.7;
const WIN_STEEPNESS = 1.5;
const BALANCE_WEIGHT = 0.008;

/** In log-odds. A win is worth less the more discs it takes, and nothing if it takes the whole grid. */
function oddsOfScore({ board, moves }: State, score: number): number {
  const outlook = prospect(score, moves.length);
  if (outlook.result === 'draw') return 0;
  const cells = BOARDS[board].width * BOARDS[board].height;
  const discs = 2 * outlook.moves - Number(outlook.result === 'win');
  return Math.sign(score) * WIN_WEIGHT * Math.log(cells / discs) ** WIN_STEEPNESS;
}

/**
 * The share of the point that the side to move can expect when two middling players go on from here.
 * `score` is the solver's, for that side.
 */
export function expectedShare(state: State, score: number): number {
  if (state.turn === null) return state.winner === null ? 0.5 : 0;
  return 1 / (1 + Math.exp(-oddsOfScore(state, score) - BALANCE_WEIGHT * new TrialGrid(state).balance));
}
