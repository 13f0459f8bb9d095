// Which moves the drill accepts.
import { range } from '../../basics';
import type { Prospect } from '../../game';
import { prospect } from '../coach/judge';
import type { Advice } from '../cpu/brain';
import type { Column, State } from '../rules';

/** Between people, a loss this far off is no worse for coming one move sooner. */
const DISTANT_LOSS = 10;

/** A position that is put to the player. */
export interface Question {
  readonly state: State;
  readonly scores: Advice['scores'];
  readonly prospect: Prospect;
  readonly right: readonly Column[];
  readonly best: Column;
}

/** Any move that keeps a win or a draw is right. In a lost position all keep the result, so there it must hold out. */
export function questionAt(state: State, { move, scores }: Advice): Question {
  const best = scores[move] ?? 0;
  const outlook = prospect(best, state.moves.length);
  const needed = outlook.result === 'loss' ? best - Number(outlook.moves >= DISTANT_LOSS) : Math.sign(best);
  const right = range(scores.length).filter((column) => (scores[column] ?? -Infinity) >= needed);
  return { state, scores, prospect: outlook, right, best: move };
}
