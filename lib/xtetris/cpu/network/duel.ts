import { sum } from '../../../basics/numbers';
import { opponent } from '../../../game/seat';
import { mover, pieceCounts, type State } from '../../rules';
import { Stack } from '../stack';
import { DUEL_WORDS, FIELD_WORDS, LEFT_WORD, STOCK_WORD } from './layout';

/** A versus position without its scores, seen by the player to move. `layout.ts` says where each part lies. */
export type Duel = Uint16Array;

export function makeDuel(
  moverRows: ArrayLike<number>,
  waiterRows: ArrayLike<number>,
  stock: readonly number[],
): Duel {
  const duel = new Uint16Array(DUEL_WORDS);
  duel.set(moverRows);
  duel.set(waiterRows, FIELD_WORDS);
  duel.set([...stock, sum(stock)], STOCK_WORD);
  return duel;
}

export const duelOf = (state: State): Duel =>
  makeDuel(
    Stack.of(state.fields[mover(state)]).rows,
    Stack.of(state.fields[opponent(mover(state))]).rows,
    pieceCounts(state.stock),
  );

export const movesLeft = (duel: Duel): number => duel[LEFT_WORD];
