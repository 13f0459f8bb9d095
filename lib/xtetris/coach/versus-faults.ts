// The faults that involve the opponent. Each compares the line after the move with the line after a better one.
import { opponent } from '../../game';
import { filledCells } from '../field';
import { LARGEST_CLEAR } from '../rules';
import { clearsOf, firstAttack, largestClear, pointsIn, runsOut, towerIn } from './line';
import type { Line, Turn } from './line';
import { faultText as text } from './text';
import type { Fault } from './visible';

/** An attack that empties this many more cells than it fills has undone two moves. */
const HARMFUL_INVERSION = 8;

/** How many more of the victim's cells an attack empties than it fills. It is negative if the attack helps. */
function cellsLost({ seat, before, after }: Turn): number {
  const victim = opponent(seat);
  return filledCells(before.fields[victim]) - filledCells(after.fields[victim]);
}

export const missedWin = (played: Line, better: Line): Fault | null =>
  better.stuck === opponent(better.first.seat) && played.stuck !== better.stuck
    ? { reason: 'missed-win', phrase: text.missesWin, cells: [] }
    : null;

export function missedAttack({ first }: Line, { first: attack }: Line): Fault | null {
  if (attack.inverted === 0 || first.inverted > 0) return null;
  return { reason: 'missed-attack', phrase: text.missesAttack(attack.rows), cells: attack.cells };
}

export function earlyAttack(played: Line, better: Line): Fault | null {
  const { first: attack } = played;
  if (attack.inverted === 0 || better.first.inverted > 0) return null;
  const fault = { reason: 'early-attack', cells: attack.cells } as const;
  const later = largestClear(better.own);
  if (later && later.rows > attack.rows)
    return { ...fault, phrase: text.attacksSmall(attack.rows, later.rows) };
  if (cellsLost(attack) < 0) return { ...fault, phrase: text.attackHelps };
  return later?.inverted && cellsLost(later) > cellsLost(attack)
    ? { ...fault, phrase: text.attacksEarly }
    : null;
}

const leaving = ({ move, rows, number, wait }: Turn): Fault => ({
  reason: 'leaves-piece',
  phrase: wait === 0 ? text.leavesPiece(move.piece, rows) : text.leavesPieces(move.piece, rows, wait + 1),
  cells: [],
  shownBy: number,
});

/** The better move takes a piece that then runs out, so that the opponent never makes a clear with it. */
export function leftPiece(played: Line, better: Line): Fault | null {
  const { piece } = better.first.move;
  const withPiece = ({ theirs }: Line): Turn[] => theirs.filter(({ move }) => move.piece === piece);
  const clear = largestClear(withPiece(played));
  if (!clear || played.first.move.piece === piece || !runsOut(better, piece)) return null;
  // A clear of the player's own that is as large is the plainer loss.
  if (clear.rows <= better.first.rows) return null;
  const compared = better.first.after.stock[piece] === 0 ? withPiece(better) : better.theirs;
  if (clearsOf(compared, clear.rows) >= clearsOf(played.theirs, clear.rows)) return null;
  return leaving(clear);
}

/** The opponent makes a larger clear than any in the better line, with a piece that is gone by then in that line. */
export function leftPieceLater(played: Line, better: Line): Fault | null {
  const clear = largestClear(played.theirs);
  if (!clear || clearsOf(better.theirs, clear.rows) > 0) return null;
  const { piece } = clear.move;
  if ((runsOut(better, piece)?.number ?? Infinity) > clear.number) return null;
  return leaving(clear);
}

/** The better move takes the last piece of a kind. Now the opponent gets it, and scores more. */
export function leftLastPiece(played: Line, better: Line): Fault | null {
  const { move, after } = better.first;
  const taking = played.theirs.find((turn) => turn.move.piece === move.piece);
  if (!taking || after.stock[move.piece] > 0 || pointsIn(played.theirs) <= pointsIn(better.theirs))
    return null;
  return { reason: 'leaves-piece', phrase: text.leavesLast(move.piece), cells: [], shownBy: taking.number };
}

/** The opponent's attack undoes more after the move than it would after the better one. */
export function openToInversion(played: Line, better: Line): Fault | null {
  const [attack, otherwise] = [played, better].map(({ theirs }) => firstAttack(theirs));
  const unavoidable = otherwise ? Math.max(0, cellsLost(otherwise)) : 0;
  if (!attack || cellsLost(attack) < unavoidable + HARMFUL_INVERSION) return null;
  const phrase = text.openToInversion(attack.rows, attack.wait + 1);
  return { reason: 'open-to-inversion', phrase, cells: [], shownBy: attack.number };
}

/** The better move builds a tower, out of an attack's reach, and this one adds to the rows within it. */
export function missedTower(played: Line, better: Line): Fault | null {
  const cells = played.first.cells.filter(([, y]) => y < LARGEST_CLEAR);
  if (cells.length === 0 || !towerIn(better) || towerIn(played)) return null;
  return { reason: 'open-to-inversion', phrase: text.buildsLow, cells };
}

/** Half of the piece or more is erased by the next attack, and less of the better one would be. */
export function erasedPiece(played: Line, better: Line): Fault | null {
  const attack = firstAttack(played.theirs);
  if (!attack || played.own.some(({ rows, number }) => rows > 0 && number < attack.number)) return null;
  const [cells, fewer] = [played, better].map(({ first }) =>
    first.cells.filter(([, y]) => y < attack.inverted),
  );
  if (cells.length < Math.max(2, fewer.length + 1)) return null;
  return { reason: 'open-to-inversion', phrase: text.erased(attack.wait + 1), cells, shownBy: attack.number };
}

/** The opponent attacks first, which the better move would have prevented by attacking before. */
export function slowAttack(played: Line, better: Line): Fault | null {
  const attacksFirst = ({ own, theirs }: Line): boolean =>
    (firstAttack(own)?.number ?? Infinity) < (firstAttack(theirs)?.number ?? Infinity);
  const attack = firstAttack(played.theirs);
  if (!attack || cellsLost(attack) <= 0 || attacksFirst(played) || !attacksFirst(better)) return null;
  const phrase = text.attackedFirst(attack.rows, attack.wait + 1);
  return { reason: 'slow-attack', phrase, cells: [], shownBy: attack.number };
}

/** The better move leads to an attack that wrecks the rows which the opponent now gets to clear. */
export function allowedClear(played: Line, better: Line): Fault | null {
  const [clear, attack] = [largestClear(played.theirs), firstAttack(better.own)];
  if (!clear || !attack || cellsLost(attack) < HARMFUL_INVERSION || attack.number > clear.number) return null;
  const isLate = (firstAttack(played.own)?.number ?? Infinity) > clear.number;
  if (!isLate || pointsIn(better.theirs) >= pointsIn(played.theirs)) return null;
  return { reason: 'slow-attack', phrase: text.attacksLate(clear.rows), cells: [], shownBy: clear.number };
}
