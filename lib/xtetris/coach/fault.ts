// Names what is wrong with a move. Each test compares the line of play after it with the line after a better move.
import { range, sum, type Text } from '../../basics';
import { isAmong, opponent, type Cell } from '../../game';
import { columnHeight, HEIGHT, overflows, WIDTH, type Field } from '../field';
import type { Move } from '../pieces';
import { ATTACK_ROWS, LARGEST_CLEAR, type State } from '../rules';
import { cellsLost, clearsOf, firstAttack, largestClear, lineOf, lostClear, pointsIn, runsOut } from './line';
import type { Line, Turn } from './line';
import { faultText as text, type Reason } from './text';
import { towerIn, visibleFaults, type Fault } from './visible';

/** A surface is rougher if its steps add up to this many more rows. */
const ROUGHER_BY = 2;
/** A column that reaches into these rows has no room for an upright J or L. */
const TOP_ROWS = 3;

const fault = (reason: Reason, phrase: Text, cells: readonly Cell[] = [], shownBy?: number): Fault => ({
  reason,
  phrase,
  cells,
  shownBy,
});

function withLostClear(found: Fault, played: Line, better: Line): Fault {
  const clear = lostClear(played, better);
  return clear ? { ...found, phrase: text.andLoses(found.phrase, clear.rows) } : found;
}

const overflow = ({ first }: Line): Fault | null =>
  overflows(first.cells) ? fault('overflows', text.overflows) : null;

const tooHigh = ({ first, stuck }: Line, better: Line): Fault | null =>
  stuck === first.seat && better.stuck !== stuck ? fault('overflows', text.tooHigh) : null;

/** The piece lands in the top rows, and higher than the better one. */
function nearTop(played: Line, better: Line): Fault | null {
  const [top, lower] = [played, better].map(({ first }) => Math.max(...first.cells.map(([, y]) => y)));
  if (top < HEIGHT - TOP_ROWS || top <= lower) return null;
  return fault('overflows', text.nearTop);
}

/** A visible fault of the move. One that the better move has too is skipped, since it cannot explain the loss. */
function unsharedFault(played: Line, better: Line): Fault | null {
  const { first } = played;
  const shared = visibleFaults(first.before, better.first);
  const isShared = ({ reason, cells }: Fault): boolean =>
    shared.some((other) => other.reason === reason && other.cells.length >= cells.length);
  const found = visibleFaults(first.before, first).find((each) => !isShared(each));
  if (!found || found.reason === 'wastes-i') return found ?? null;
  return withLostClear(found, played, better);
}

function missedClear(played: Line, better: Line): Fault | null {
  const { rows, cells } = better.first;
  const clearsSoon = ({ own }: Line): number => clearsOf(own.slice(0, 2), rows);
  if (rows <= played.first.rows || clearsSoon(played) >= clearsSoon(better)) return null;
  return fault('missed-clear', text.missesClear(rows), cells);
}

function earlyClear({ first: { rows, cells } }: Line, better: Line): Fault | null {
  const later = better.own.find((turn) => turn.rows > 0);
  if (rows === 0 || !later || later.wait === 0 || later.rows <= rows) return null;
  return fault('early-clear', text.clearsEarly(rows, later.rows), cells);
}

/** The piece that makes the lost clear is gone by the time that it is needed. */
function spentPiece(played: Line, better: Line): Fault | null {
  const clear = lostClear(played, better);
  if (!clear) return null;
  const { piece } = clear.move;
  const taking = runsOut(played, piece);
  if (!taking || taking.number >= clear.number) return null;
  const isOwnDoing = played.first.move.piece === piece && better.first.move.piece !== piece;
  const phrase = (isOwnDoing ? text.spendsPiece : text.pieceRunsOut)(piece, clear.rows);
  return fault('piece-runs-out', phrase);
}

/** The piece lies where the better line drops the one that makes its next clear, which is now smaller. */
function filledWell(played: Line, better: Line): Fault | null {
  const [next, clear] = [played, better].map(({ own }) => own.find(({ rows }) => rows > 0));
  if (!clear || clear.wait === 0 || clear.rows <= Math.max(1, next?.rows ?? 0)) return null;
  const cells = played.first.cells.filter((cell) => isAmong(clear.cells, cell));
  if (cells.length === 0) return null;
  return fault('blocks-well', text.fillsWell(cells[0][0], clear.move.piece, clear.rows), cells);
}

/** The sum of the steps between neighbouring columns, without the deepest well, which is wanted. */
function totalSteps(field: Field): number {
  const heights = range(WIDTH).map((x) => columnHeight(field, x));
  const others = heights.toSpliced(heights.indexOf(Math.min(...heights)), 1);
  return sum(others.slice(1).map((height, x) => Math.abs(height - others[x])));
}

function roughSurface(played: Line, better: Line): Fault | null {
  const { first } = played;
  const [before, after, otherwise] = [first.before, first.after, better.first.after].map(({ fields }) =>
    totalSteps(fields[first.seat]),
  );
  if (after <= before || after < otherwise + ROUGHER_BY) return null;
  return withLostClear(fault('rough-surface', text.roughSurface), played, better);
}

/** The move delays a clear of three or four rows. The timing of a smaller one seldom matters. */
function delayedClear(played: Line, better: Line): Fault | null {
  const clear = largestClear(better.own);
  if (!clear || clear.wait === 0 || clear.rows < ATTACK_ROWS) return null;
  const instead = played.own.find(({ rows }) => rows >= clear.rows);
  if (!instead || instead.wait <= clear.wait) return null;
  return fault('delays-clear', text.delaysClear(clear.rows, instead.wait - clear.wait));
}

function forgoneClear(played: Line, better: Line): Fault | null {
  const clear = lostClear(played, better);
  if (!clear || clear.wait === 0) return null;
  return fault('loses-clear', text.losesClear(clear.move.piece, clear.rows, clear.wait));
}

// The faults that involve the opponent.

/** An attack is harmful if it empties this many more cells than it fills, which is two pieces' worth. */
const HARMFUL_INVERSION = 8;

const missedWin = (played: Line, better: Line): Fault | null =>
  better.stuck === opponent(better.first.seat) && played.stuck !== better.stuck
    ? fault('missed-win', text.missesWin)
    : null;

function missedAttack({ first }: Line, { first: attack }: Line): Fault | null {
  if (attack.inverted === 0 || first.inverted > 0) return null;
  return fault('missed-attack', text.missesAttack(attack.rows), attack.cells);
}

function earlyAttack(played: Line, better: Line): Fault | null {
  const { first: attack } = played;
  if (attack.inverted === 0 || better.first.inverted > 0) return null;
  const tooEarly = (phrase: Text): Fault => fault('early-attack', phrase, attack.cells);
  const later = largestClear(better.own);
  if (later && later.rows > attack.rows) return tooEarly(text.attacksSmall(attack.rows, later.rows));
  if (cellsLost(attack) < 0) return tooEarly(text.attackHelps);
  return later?.inverted && cellsLost(later) > cellsLost(attack) ? tooEarly(text.attacksEarly) : null;
}

function leaving({ move: { piece }, rows, number, wait }: Turn): Fault {
  const phrase = wait === 0 ? text.leavesPiece(piece, rows) : text.leavesPieces(piece, rows, wait + 1);
  return fault('leaves-piece', phrase, [], number);
}

/** The better move takes a piece that then runs out, so that the opponent never makes a clear with it. */
function leftPiece(played: Line, better: Line): Fault | null {
  const { piece } = better.first.move;
  const withPiece = ({ theirs }: Line): Turn[] => theirs.filter(({ move }) => move.piece === piece);
  const clear = largestClear(withPiece(played));
  if (!clear || played.first.move.piece === piece || !runsOut(better, piece)) return null;
  // If the better move itself clears as many rows, `missedClear` is the simpler explanation.
  if (clear.rows <= better.first.rows) return null;
  const compared = better.first.after.stock[piece] === 0 ? withPiece(better) : better.theirs;
  if (clearsOf(compared, clear.rows) >= clearsOf(played.theirs, clear.rows)) return null;
  return leaving(clear);
}

/** The opponent makes a larger clear than any in the better line, with a piece that is gone by then in that line. */
function leftPieceLater(played: Line, better: Line): Fault | null {
  const clear = largestClear(played.theirs);
  if (!clear || clearsOf(better.theirs, clear.rows) > 0) return null;
  const { piece } = clear.move;
  if ((runsOut(better, piece)?.number ?? Infinity) > clear.number) return null;
  return leaving(clear);
}

/** The better move takes the last piece of a kind. Now the opponent gets it, and scores more. */
function leftLastPiece(played: Line, better: Line): Fault | null {
  const { move, after } = better.first;
  const taking = played.theirs.find((turn) => turn.move.piece === move.piece);
  if (!taking || after.stock[move.piece] > 0 || pointsIn(played.theirs) <= pointsIn(better.theirs))
    return null;
  return fault('leaves-piece', text.leavesLast(move.piece), [], taking.number);
}

/** The opponent's attack empties more cells after the move than it would after the better one. */
function openToInversion(played: Line, better: Line): Fault | null {
  const [attack, otherwise] = [played, better].map(({ theirs }) => firstAttack(theirs));
  const unavoidable = otherwise ? Math.max(0, cellsLost(otherwise)) : 0;
  if (!attack || cellsLost(attack) < unavoidable + HARMFUL_INVERSION) return null;
  const phrase = text.openToInversion(attack.rows, attack.wait + 1);
  return fault('open-to-inversion', phrase, [], attack.number);
}

/** The better move builds a tower, out of an attack's reach, and this one adds to the rows within it. */
function missedTower(played: Line, better: Line): Fault | null {
  const cells = played.first.cells.filter(([, y]) => y < LARGEST_CLEAR);
  if (cells.length === 0 || !towerIn(better) || towerIn(played)) return null;
  return fault('open-to-inversion', text.buildsLow, cells);
}

/** Half of the piece or more is erased by the next attack, and less of the better one would be. */
function erasedPiece(played: Line, better: Line): Fault | null {
  const attack = firstAttack(played.theirs);
  if (!attack || played.own.some(({ rows, number }) => rows > 0 && number < attack.number)) return null;
  const [cells, fewer] = [played, better].map(({ first }) =>
    first.cells.filter(([, y]) => y < attack.inverted),
  );
  if (cells.length < Math.max(2, fewer.length + 1)) return null;
  return fault('open-to-inversion', text.erased(attack.wait + 1), cells, attack.number);
}

/** The opponent attacks first, which the better move would have prevented by attacking before. */
function slowAttack(played: Line, better: Line): Fault | null {
  const attacksFirst = ({ own, theirs }: Line): boolean =>
    (firstAttack(own)?.number ?? Infinity) < (firstAttack(theirs)?.number ?? Infinity);
  const attack = firstAttack(played.theirs);
  if (!attack || cellsLost(attack) <= 0 || attacksFirst(played) || !attacksFirst(better)) return null;
  const phrase = text.attackedFirst(attack.rows, attack.wait + 1);
  return fault('slow-attack', phrase, [], attack.number);
}

/** The better move leads to an attack that wrecks the rows which the opponent now gets to clear. */
function allowedClear(played: Line, better: Line): Fault | null {
  const [clear, attack] = [largestClear(played.theirs), firstAttack(better.own)];
  if (!clear || !attack || cellsLost(attack) < HARMFUL_INVERSION || attack.number > clear.number) return null;
  const isLate = (firstAttack(played.own)?.number ?? Infinity) > clear.number;
  if (!isLate || pointsIn(better.theirs) >= pointsIn(played.theirs)) return null;
  return fault('slow-attack', text.attacksLate(clear.rows), [], clear.number);
}

/** The first test that finds a fault gives the reason, so immediate faults come first, and causes before effects. */
const TESTS: readonly ((played: Line, better: Line) => Fault | null)[] = [
  overflow,
  tooHigh,
  missedWin,
  missedAttack,
  unsharedFault,
  earlyAttack,
  leftPiece,
  missedClear,
  earlyClear,
  spentPiece,
  slowAttack,
  openToInversion,
  allowedClear,
  missedTower,
  filledWell,
  leftPieceLater,
  leftLastPiece,
  nearTop,
  roughSurface,
  delayedClear,
  erasedPiece,
  forgoneClear,
];

/**
 * The simplest way in which the line `played` is worse than `better`. Both start from `state`, and the players take
 * turns in them. The fault's phrase does not reveal the better move.
 */
export function faultOf(state: State, played: readonly Move[], better: readonly Move[]): Fault {
  // Both lines are cut to the same length, or the longer one would have more clears whatever its first move.
  const length = Math.min(played.length, better.length);
  const [worse, best] = [played, better].map((moves) => lineOf(state, moves, length));
  return TESTS.map((test) => test(worse, best)).find(Boolean) ?? fault('deep', text.deep);
}
