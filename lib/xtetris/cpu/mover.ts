import type { Seat } from '../../game/seat';
import type { State } from '../rules';

export function mover({ turn }: State): Seat {
  if (turn === null) throw new Error('The game is over.');
  return turn;
}
