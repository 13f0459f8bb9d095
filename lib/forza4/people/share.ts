import { BOARDS, type State } from '../rules';
import { TrialGrid } from './trial-grid';

/** In log-odds: a win at once, the part of it that is kept for each further disc, and a point of balance. */
const WIN_ODDS = 4.5;
const KEPT_PER_DISC = 0.88;
const BALANCE_ODDS = 0.012;

/**
 * The share of the point that the side to move can expect when two middling players go on from here.
 * `score` is the solver's, for that side. A distant win counts for little, since people seldom keep it.
 */
export function expectedShare(state: State, score: number): number {
  if (state.turn === null) return state.winner === null ? 0.5 : 0;
  const { width, height } = BOARDS[state.board];
  const discsToEnd = width * height + 1 - 2 * Math.abs(score) - state.moves.length;
  const odds =
    Math.sign(score) * WIN_ODDS * KEPT_PER_DISC ** discsToEnd + BALANCE_ODDS * new TrialGrid(state).balance;
  return 1 / (1 + Math.exp(-odds));
}
