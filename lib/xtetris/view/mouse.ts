import type { BoardView } from '../../game';
import type { MouseAction, Window } from '../../terminal';
import { centre, choose, turn } from '../controls';
import type { Piece } from '../pieces';
import type { XTetris } from '../types';
import type { Playfields } from './playfield';

const QUARTERS: Partial<Record<MouseAction, number>> = { 'right-click': 1, 'wheel-up': 1, 'wheel-down': -1 };

/** The piece stays centred under the pointer, also as it turns. Columns are too thin for a finger, so a tap never drops. */
export function listenToPlayfields(playfields: Playfields, { aim, pointer }: BoardView<XTetris>): void {
  if (!aim || !pointer) return;
  playfields[aim.seat].onMouse((action, column) => {
    const move = centre(turn(aim.move, QUARTERS[action] ?? 0), column);
    if (action === 'click') pointer.drop(move, false);
    else pointer.aim(move);
  });
}

/** A click on a piece in the stock chooses it, and a second click turns it, as its letter key does. */
export function listenToSlot(slot: Window, piece: Piece, { aim, pointer }: BoardView<XTetris>): void {
  if (!aim || !pointer) return;
  slot.onMouse((action) => {
    if (action === 'click' && piece !== aim.move.piece) pointer.aim(choose(aim.move, piece));
    else if (action !== 'point') pointer.aim(turn(aim.move, QUARTERS[action] ?? 1));
  });
}
