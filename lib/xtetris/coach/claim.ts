// What the reasons have in common. Each is a claim that holds in the line of play after a move, and not after a better one.
import { type Text } from '../../basics';
import { type Cell } from '../../game';
import { LARGEST_CLEAR, POINTS, type Drop } from '../rules';
import { firstAttack, pointsIn, soon } from './line';
import type { Line, Turn } from './line';
import { type Purpose } from './purpose';
import { type Reason } from './text';

/** What is wrong with a move. Nothing but `instead` reveals the better one. */
export interface Fault {
  readonly reason: Reason;
  /** Follows "This drop", and has no full stop: "covers 2 cells". */
  readonly phrase: Text;
  /** A sentence on what to do another time, where the position bears one out. */
  readonly advice?: Text;
  /** On the field as it was before the move. */
  readonly cells: readonly Cell[];
  /** The last turn of the played line that is needed to show the fault. The default is the move itself. */
  readonly until?: Turn;
  /** What the better move does about it. */
  readonly instead: Purpose;
  /** The most points of loss that the fault can account for. */
  readonly worth: number;
  /** For a fault in where the piece lies, which costs its points too late for a line to show: the drops without it. */
  readonly avoids?: (drop: Drop) => boolean;
}

export type Claim = (played: Line, better: Line) => Fault | null;

/** The most that the rows of some cells can score. */
export const worthOfRows = (cells: readonly Cell[]): number =>
  (new Set(cells.map(([, y]) => y)).size * POINTS[LARGEST_CLEAR]) / LARGEST_CLEAR;

const leadIn = ({ own, theirs }: Line): number => pointsIn(own) - pointsIn(theirs);

export const pointsLost = (played: Line, better: Line): number => leadIn(better) - leadIn(played);

/** The attack that the opponent makes soon, unless a clear has moved the player's rows by then. */
export function comingAttack({ own, theirs }: Line): Turn | undefined {
  const attack = firstAttack(soon(theirs));
  return attack && own.every(({ rows, number }) => rows === 0 || number > attack.number) ? attack : undefined;
}
