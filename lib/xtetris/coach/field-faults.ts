// The faults on the player's own field. Each compares the line after the move with the line after a better one.
import { range, sum } from '../../basics';
import { columnHeight, HEIGHT, overflows, WIDTH, type Field } from '../field';
import { ATTACK_ROWS } from '../rules';
import { clearsOf, isAmong, largestClear, pointsIn, runsOut, type Line, type Turn } from './line';
import { faultText as text } from './text';
import { visibleFaults, type Fault } from './visible';

/** A surface is rougher if its steps add up to this many more rows. */
const ROUGHER_BY = 2;
/** A column that reaches into these rows has no room for an upright J or L. */
const TOP_ROWS = 3;
/** In own moves for each of its rows: a clear that would come later than this has little to do with the move. */
const SOON = 3;

/** A clear of the better line that the other has no match for; the largest, if there are several. */
function lostClear(played: Line, better: Line): Turn | undefined {
  const rows = [4, 3, 2, 1].find((size) => clearsOf(played.own, size) !== clearsOf(better.own, size));
  if (!rows || pointsIn(played.own) >= pointsIn(better.own)) return undefined;
  const clear = better.own.filter((turn) => turn.rows >= rows).at(clearsOf(played.own, rows));
  return clear && clear.wait <= SOON * clear.rows ? clear : undefined;
}

function withLostClear(fault: Fault, played: Line, better: Line): Fault {
  const clear = lostClear(played, better);
  return clear ? { ...fault, phrase: text.andLoses(fault.phrase, clear.rows) } : fault;
}

export const overflow = ({ first }: Line): Fault | null =>
  overflows(first.cells) ? { reason: 'overflows', phrase: text.overflows, cells: [] } : null;

export const tooHigh = ({ first, stuck }: Line, better: Line): Fault | null =>
  stuck === first.seat && better.stuck !== stuck
    ? { reason: 'overflows', phrase: text.tooHigh, cells: [] }
    : null;

/** The piece lands in the top rows, and higher than the better one. */
export function nearTop(played: Line, better: Line): Fault | null {
  const [top, lower] = [played, better].map(({ first }) => Math.max(...first.cells.map(([, y]) => y)));
  if (top < HEIGHT - TOP_ROWS || top <= lower) return null;
  return { reason: 'overflows', phrase: text.nearTop, cells: [] };
}

/** A fault that the better move shares explains nothing. */
export function unsharedFault(played: Line, better: Line): Fault | null {
  const { first } = played;
  const shared = visibleFaults(first.before, better.first);
  const isShared = ({ reason, cells }: Fault): boolean =>
    shared.some((other) => other.reason === reason && other.cells.length >= cells.length);
  const fault = visibleFaults(first.before, first).find((each) => !isShared(each));
  if (!fault || fault.reason === 'wastes-i') return fault ?? null;
  return withLostClear(fault, played, better);
}

export function missedClear(played: Line, better: Line): Fault | null {
  const { rows, cells } = better.first;
  if (
    rows <= played.first.rows ||
    clearsOf(played.own.slice(0, 2), rows) >= clearsOf(better.own.slice(0, 2), rows)
  )
    return null;
  return { reason: 'missed-clear', phrase: text.missesClear(rows), cells };
}

export function earlyClear({ first: { rows, cells } }: Line, better: Line): Fault | null {
  const later = better.own.find((turn) => turn.rows > 0);
  if (rows === 0 || !later || later.wait === 0 || later.rows <= rows) return null;
  return { reason: 'early-clear', phrase: text.clearsEarly(rows, later.rows), cells };
}

/** The piece that makes the lost clear is gone by the time that it is needed. */
export function spentPiece(played: Line, better: Line): Fault | null {
  const clear = lostClear(played, better);
  if (!clear) return null;
  const { piece } = clear.move;
  const taking = runsOut(played, piece);
  if (!taking || taking.number >= clear.number) return null;
  const isOwnDoing = played.first.move.piece === piece && better.first.move.piece !== piece;
  const phrase = (isOwnDoing ? text.spendsPiece : text.pieceRunsOut)(piece, clear.rows);
  return { reason: 'piece-runs-out', phrase, cells: [] };
}

/** The piece lies where the better line drops the one that makes its next clear, which is now smaller. */
export function filledWell(played: Line, better: Line): Fault | null {
  const [next, clear] = [played, better].map(({ own }) => own.find(({ rows }) => rows > 0));
  if (!clear || clear.wait === 0 || clear.rows <= Math.max(1, next?.rows ?? 0)) return null;
  const cells = played.first.cells.filter((cell) => isAmong(clear.cells, cell));
  if (cells.length === 0) return null;
  return { reason: 'blocks-well', phrase: text.fillsWell(cells[0][0], clear.move.piece, clear.rows), cells };
}

/** The sum of the steps between neighbouring columns, without the deepest well, which is wanted. */
function roughness(field: Field): number {
  const heights = range(WIDTH).map((x) => columnHeight(field, x));
  const others = heights.toSpliced(heights.indexOf(Math.min(...heights)), 1);
  return sum(others.slice(1).map((height, x) => Math.abs(height - others[x])));
}

export function roughSurface(played: Line, better: Line): Fault | null {
  const { first } = played;
  const [before, after, otherwise] = [first.before, first.after, better.first.after].map(({ fields }) =>
    roughness(fields[first.seat]),
  );
  if (after <= before || after < otherwise + ROUGHER_BY) return null;
  return withLostClear({ reason: 'rough-surface', phrase: text.roughSurface, cells: [] }, played, better);
}

/** Only for a large clear: when a small one comes seldom matters. */
export function delayedClear(played: Line, better: Line): Fault | null {
  const clear = largestClear(better.own);
  if (!clear || clear.wait === 0 || clear.rows < ATTACK_ROWS) return null;
  const instead = played.own.find(({ rows }) => rows >= clear.rows);
  if (!instead || instead.wait <= clear.wait) return null;
  const phrase = text.delaysClear(clear.rows, instead.wait - clear.wait);
  return { reason: 'delays-clear', phrase, cells: [] };
}

export function forgoneClear(played: Line, better: Line): Fault | null {
  const clear = lostClear(played, better);
  if (!clear || clear.wait === 0) return null;
  const phrase = text.losesClear(clear.move.piece, clear.rows, clear.wait);
  return { reason: 'loses-clear', phrase, cells: [] };
}
