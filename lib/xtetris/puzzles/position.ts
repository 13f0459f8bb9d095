import { clamp } from '../../basics/numbers';
import type { Goal, Puzzle } from '../../game/puzzle';
import type { Field } from '../field';
import { parseMove, type Move } from '../move';
import { perPiece } from '../pieces';
import { MOST_OF_EACH, play, start, type Setup, type State, type Stock } from '../rules';
import type { XTetris } from '../types';
import { paint } from './paint';
import type { Rows } from './rows';

export const stockOf = (pieces: readonly string[]): Stock =>
  perPiece((piece) => pieces.filter((each) => each === piece).length);

/** Solo with one field, versus with two. The first field is that of the player to move. */
export function setupAt(
  [field, opponentField]: readonly Field[],
  stock: Stock,
  scores?: readonly number[],
): Setup {
  return {
    mode: opponentField ? 'versus' : 'solo',
    pieces: clamp(Math.max(...Object.values(stock)), 1, MOST_OF_EACH),
    first: 0,
    position: {
      field,
      stock,
      ...(opponentField && { opponentField }),
      ...(scores?.some(Boolean) && { scores }),
    },
  };
}

export const puzzleOf = (
  fields: readonly Rows[],
  stock: Stock,
  goal: Goal,
  scores?: readonly number[],
): Puzzle<XTetris> => ({ setup: setupAt(fields.map(paint), stock, scores), moves: [], goal });

/** The puzzle's position, or the one after the moves `tried` in it. */
export const stateIn = (
  { setup, moves }: Pick<Puzzle<XTetris>, 'setup' | 'moves'>,
  tried: readonly Move[] = [],
): State => [...moves.map(parseMove), ...tried].reduce(play, start(setup));

/** One value for each seat, starting with the seat to move. */
export const moverFirst = <T>({ turn }: State, values: readonly T[]): readonly T[] =>
  turn === 1 ? values.toReversed() : values;
