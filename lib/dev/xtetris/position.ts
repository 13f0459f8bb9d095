import type { Seat } from '../../game';
import { EMPTY_FIELD, type Field } from '../../xtetris/field';
import { perPiece } from '../../xtetris/pieces';
import { start, type State, type Stock } from '../../xtetris/rules';

const FIRST: Seat = 0;

const fieldOf = (rows: readonly string[]): Field => [...rows.toReversed(), ...EMPTY_FIELD.slice(rows.length)];

/** A set position with the first player to move. Pictures have their top row first; two make it versus. */
export function position(
  pictures: readonly (readonly string[])[],
  stock: Partial<Stock>,
  scores?: readonly number[],
): State {
  const state = start({ mode: pictures.length === 1 ? 'solo' : 'versus', pieces: 1, first: FIRST });
  return {
    ...state,
    fields: pictures.map(fieldOf),
    stock: perPiece((piece) => stock[piece] ?? 0),
    scores: scores ?? state.scores,
  };
}
