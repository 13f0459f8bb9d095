// What the judges of all the goals share.
import type { Text } from '../../basics/text';
import type { Explanation } from '../../game/coach';
import type { PuzzleMaker } from '../../game/puzzle';
import { faultOf } from '../coach/fault';
import { coachText } from '../coach/text';
import { mover } from '../cpu/mover';
import { HEIGHT, landing } from '../field';
import type { Move } from '../move';
import type { Cell } from '../pieces';
import { preview, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { hintText as text } from './text';

export type Judge = Pick<PuzzleMaker<XTetris>, 'isSound' | 'judgeTry' | 'solution' | 'nudges'>;

export const explanation = (
  sentence: Text,
  cells: readonly Cell[] = [],
  continuation: readonly Move[] = [],
): Explanation<XTetris> => ({ sentence, cells, continuation });

/** The piece, then one of its cells. */
export function moveHints(state: State, move: Move): Explanation<XTetris>[] {
  const [[x, y]] = landing(state.fields[mover(state)], move).toSorted((a, b) => a[1] - b[1]);
  return [explanation(text.piece(move.piece)), explanation(text.cell(move.piece, x + 1, y + 1), [[x, y]])];
}

/** Where cells of the field before `drop` are once its full rows are gone. By default, those of the piece. */
export const cellsAfter = (drop: Drop, cells = drop.cells): Cell[] =>
  cells
    .filter(([, y]) => y < HEIGHT && !drop.completed.includes(y))
    .map(([x, y]) => [x, y - drop.completed.filter((row) => row < y).length]);

/** The coach's reason why the first move of `played` is worse than that of `better`, if it can name one. */
export function coachFault(
  state: State,
  played: readonly Move[],
  better: readonly Move[],
): Explanation<XTetris> | null {
  const drop = preview(state, mover(state), played[0]);
  const { reason, phrase, cells } = faultOf(state, drop, preview(state, mover(state), better[0]));
  return reason === 'deep' ? null : explanation(coachText.thisDrop(phrase), cellsAfter(drop, cells));
}
