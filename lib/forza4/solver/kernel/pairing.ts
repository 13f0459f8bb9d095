// Zugzwang without search. The waiting player can answer every move with the cell just above it,
// and so claim every second cell of each column, counted down from the top or from a threat of
// theirs. Where that leaves a playable cell over, it is paired with another such cell. If the
// mover has no line in the cells that remain, the mover cannot win.

import { beneath, columnOf, lowest, playable, TOP_PARITY, UNBOUNDED, winAfter, withoutLowest } from './grid';
import { firstOf, fours, pairOf } from './lines';
import { moverOf, waiterOf } from './restriction';

/** An upper bound on the mover's score, from each player's live discs and threats. */
export function pairingBound(own: u64, other: u64, filled: u64, ownThreats: u64, otherThreats: u64): i32 {
  let claimed = TOP_PARITY;
  if ((popcnt(filled) & 1) !== 0) {
    // An odd number of cells cannot be paired, unless a threat cuts an odd number off one column.
    const oddThreats = otherThreats & ~TOP_PARITY;
    if (oddThreats === 0) return UNBOUNDED;
    claimed ^= columnOf(oddThreats);
  }

  const traps = otherThreats & claimed;
  const inPlay = beneath(traps) & ~filled;
  const leftOver = playable(filled) & claimed;
  const moverCells = own | (inPlay & ~claimed) | leftOver;
  if ((moverCells & ownThreats) !== 0) return UNBOUNDED;

  // The mover gets one cell of a pair at most. Testing more than the first pair costs more than it saves.
  const left = lowest(leftOver);
  const right = lowest(withoutLowest(leftOver));
  if (v128.any_true(fours(pairOf(moverCells ^ left, moverCells ^ right), moverOf(filled)))) return UNBOUNDED;

  // With traps, the mover runs out of other cells and must play under one of them.
  if (traps !== 0) return -winAfter(i32(popcnt(filled | (inPlay & ~(traps >> 1)))) + 1);
  const waiterCells = other | (inPlay & claimed & ~leftOver);
  return firstOf(fours(i64x2.splat(waiterCells), waiterOf(filled))) !== 0 ? -1 : 0;
}
