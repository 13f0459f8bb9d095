import { ATTACK_ROWS } from '../rules';
import { appraise } from './appraise';
import { searchBeam, type Budget } from './beam';
import type { Line } from './line';
import { Scoring, NO_WHIMS, type Weights } from './scoring';
import { Skyline } from './skyline';
import { Stack } from './stack';

/** One move that the opponent is expected to make. */
export interface Reply {
  readonly piece: number;
  readonly completed: number;
  /** The row where the piece lands. */
  readonly bottom: number;
  /** What the opponent's field loses if three rows, or four, are inverted just before this move. */
  readonly damage: readonly number[];
}

export interface Forecast {
  readonly replies: readonly Reply[];
  readonly nodes: number;
}

/** Expects the worst: an opponent that attacks as soon as it can, even where waiting would pay. */
const EAGER: Partial<Weights> = { target: 0.25, triple: 8, haste: 0.15 };

/** Plans for the opponent as if it were left in peace. */
export function forecast(rival: Line, movesLeft: number, budget: Budget, weights: Weights): Forecast {
  const goal = new Scoring({ ...weights, ...EAGER }, movesLeft, NO_WHIMS);
  const { placements, nodes } = searchBeam(rival, goal, budget);
  const worth = (stack: Stack): number => appraise(stack, rival.largestClear, weights);
  const stack = new Stack().copy(rival.stack);
  const replies = placements.map((placement): Reply => {
    const damage = [ATTACK_ROWS, ATTACK_ROWS + 1].map(
      (rows) => worth(stack) - worth(new Stack().copy(stack).invert(rows)),
    );
    const bottom = new Skyline().trace(stack).landing(placement);
    return { piece: placement.piece, completed: stack.drop(placement, bottom), bottom, damage };
  });
  return { replies, nodes };
}
