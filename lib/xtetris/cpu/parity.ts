import { PIECES } from '../pieces';
import { CELLS_IN, FULL_ROW, type Stack } from './stack';
import type { Variation } from './variation';

// Colouring arguments that rule out ending on an empty field long before a search would find that out.

const [T_PIECE, J_PIECE, L_PIECE] = (['T', 'J', 'L'] as const).map((piece) => PIECES.indexOf(piece));
const STRIPES = 0b0101010101;

/** Filled dark cells less filled light ones, when even rows are dark at STRIPES and odd rows at `oddRow`. */
function tilt({ rows, height }: Stack, oddRow: number): number {
  let excess = 0;
  for (let y = 0; y < height; y++) {
    const dark = y % 2 === 0 ? STRIPES : oddRow;
    excess += CELLS_IN[rows[y] & dark] - CELLS_IN[rows[y] & ~dark];
  }
  return excess;
}

/** With alternate columns dark, a J or an L always changes the tilt by two. Only a T can change it by two or none. */
export const stripesCanBalance = ({ stack, stock }: Variation): boolean =>
  stock[T_PIECE] > 0 || (tilt(stack, STRIPES) + 2 * (stock[J_PIECE] + stock[L_PIECE])) % 4 === 0;

/** On a chessboard only a T changes the tilt, by two. So does a clear that moves a row down by one or three. */
export const chessboardCanBalance = ({ stack, stock }: Variation): boolean =>
  (tilt(stack, STRIPES ^ FULL_ROW) + 2 * stock[T_PIECE]) % 4 === 0;

/** Whether a J or an L could still reach the bottom row with its hook over an empty cell of the second. */
export function leavesRoomForHook({ rows, height }: Stack): boolean {
  if (height < 2) return true;
  const openBeside = (~rows[1] << 1) | ((~rows[1] & FULL_ROW) >> 1);
  return (~rows[0] & openBeside & FULL_ROW) !== 0;
}
