import * as field from './field-faults';
import * as versus from './versus-faults';
import type { Move } from '../move';
import type { State } from '../rules';
import { lineOf, type Line } from './line';
import { faultText as text } from './text';
import type { Fault } from './visible';

/** What the move itself does comes before what follows from it, and a cause before a mere effect. */
const TESTS: readonly ((played: Line, better: Line) => Fault | null)[] = [
  field.overflow,
  field.tooHigh,
  versus.missedWin,
  versus.missedAttack,
  field.unsharedFault,
  versus.earlyAttack,
  versus.leftPiece,
  field.missedClear,
  field.earlyClear,
  field.spentPiece,
  versus.slowAttack,
  versus.openToInversion,
  versus.allowedClear,
  versus.missedTower,
  field.filledWell,
  versus.leftPieceLater,
  versus.leftLastPiece,
  field.nearTop,
  field.roughSurface,
  field.delayedClear,
  versus.erasedPiece,
  field.forgoneClear,
];

/**
 * The plainest way in which `played` goes worse than `better`. Both are lines of play from `state`, in which the
 * players take turns. The phrase does not give the better move away.
 */
export function faultOf(state: State, played: readonly Move[], better: readonly Move[]): Fault {
  // Lines of different lengths would differ in their clears for no fault of the move.
  const length = Math.min(played.length, better.length);
  const [worse, best] = [played, better].map((moves) => lineOf(state, moves, length));
  const fault = TESTS.map((test) => test(worse, best)).find(Boolean);
  return fault ?? { reason: 'deep', phrase: text.deep, cells: [] };
}
