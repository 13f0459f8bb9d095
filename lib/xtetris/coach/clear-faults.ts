// The reasons that concern the player's own clears: missed, taken too soon, or given up.
import { isAmong, type Cell } from '../../game';
import { PIECES } from '../pieces';
import {
  ATTACK_ROWS,
  bestPoints,
  LARGEST_CLEAR,
  mostRowsWith,
  piecesLeft,
  POINTS,
  rowsLeft,
  scoreBound,
} from '../rules';
import { pointsLost, type Claim, type Fault } from './claim';
import {
  cellsLost,
  firstAttack,
  mostRows,
  nextClear,
  isDoubtful,
  repeats,
  rowsReady,
  soon,
  SOON,
  takesLast,
} from './line';
import type { Line, Turn } from './line';
import { clearing, keepingWell, largerClear, preparing, type Purpose } from './purpose';
import { adviceText as advice, faultText as text, purposeText } from './text';
import { coveredBy, holesIn, wastesI } from './visible';

/** The holes that a turn uncovers, on the field as it was before. */
function holesOpened({ seat, before, after, completed }: Turn): Cell[] {
  const left = holesIn(after.fields[seat]);
  return holesIn(before.fields[seat]).filter(
    ([x, y]) => !isAmong(left, [x, y - completed.filter((row) => row < y).length]),
  );
}

export const missedClear: Claim = (played, { first: clear }) => {
  const { first } = played;
  if (clear.rows <= first.rows) return null;
  const missed = {
    phrase: text.missesClear(first.rows, clear.rows),
    cells: clear.cells,
    instead: clearing(clear),
    worth: POINTS[clear.rows] - POINTS[first.rows],
  };
  // A later attack leaves the player another turn to clear in, so this move is not to blame for it.
  const attack = firstAttack(played.theirs.slice(0, 1));
  if (clear.inverted > 0 && first.inverted === 0) {
    // The rows that the attack would have wrecked are worth about a point each.
    const worth = missed.worth + (cellsLost(clear) > 0 ? clear.inverted : 0);
    // A move that gets a larger attack ready looks right, until the opponent's own attack is shown.
    const until = rowsReady(first) > clear.rows ? attack : undefined;
    const phrase = until ? text.waitsTooLong(clear.rows) : missed.phrase;
    return { ...missed, reason: 'missed-attack', phrase, advice: advice.attack, until, worth };
  }
  // Otherwise the advice would be to grab every small clear, which is bad play.

  if (attack && cellsLost(attack) > 0 && clear.completed.some((y) => y < attack.inverted)) {
    const phrase = text.clearsTooLate(clear.rows);
    return { ...missed, reason: 'open-to-inversion', phrase, advice: advice.clearFirst, until: attack };
  }
  // A move that gets a larger clear ready is wrong only if that clear never comes.
  if (rowsReady(first) > clear.rows) {
    const needed = PIECES.filter((piece) => mostRowsWith(first.after, first.seat, [piece]) > clear.rows);
    const until = soon(played.theirs).find(({ after }) => needed.every((piece) => after.stock[piece] === 0));
    if (!until || mostRows(played.own) > clear.rows) return null;
    const phrase = text.waitsInVain(clear.rows, until.move.piece);
    return { ...missed, reason: 'piece-runs-out', phrase, advice: advice.countPieces, until };
  }
  const opened = holesOpened(clear);
  // At the end of a game no piece is left to fill the hole.
  const hasTime = piecesLeft(clear.after.stock) >= SOON * clear.after.fields.length;
  if (!hasTime) return { ...missed, reason: 'missed-clear', advice: advice.lastPieces };
  if (opened.length === 0 || holesOpened(first).length > 0 || coveredBy(first.before, clear).length > 0) {
    if (first.rows > 0 || clear.rows >= ATTACK_ROWS)
      return { ...missed, reason: 'missed-clear', advice: advice.clear };
    // Elsewhere the coach says to wait for a large clear, so it must say why not here.
    if (mostRows(played.own) > clear.rows) return null;
    const coming = firstAttack(played.theirs);
    const why = clear.before.stock.I === 0 ? advice.noI : coming && advice.attackComes(coming.wait + 1);
    return { ...missed, reason: 'missed-clear', advice: why };
  }
  const instead = { phrase: purposeText.digs(clear.rows), cells: opened };
  return {
    ...missed,
    reason: 'missed-dig',
    advice: advice.dig,
    instead,
    worth: missed.worth + opened.length,
  };
};

/** A claim that the move gives up the next clear of the better line, in the way that `cause` names. */
const losingClear =
  (cause: (played: Line, better: Line, clear: Turn) => Omit<Fault, 'instead' | 'worth'> | null): Claim =>
  (played, better) => {
    const clear = nextClear(better.own);
    if (!clear || clear.wait === 0 || isDoubtful(better, clear, played.first)) return null;
    if (Math.max(mostRows(played.own), rowsReady(played.first)) >= clear.rows) return null;
    const found = cause(played, better, clear);
    return found && { ...found, instead: preparing(better.first, clear), worth: pointsLost(played, better) };
  };

export const earlyClear = losingClear(({ first: { rows, completed } }, _, clear) => {
  if (!completed.some((y) => clear.completed.includes(y))) return null;
  return {
    reason: 'early-clear',
    phrase: text.clearsEarly(rows, clear.rows),
    advice: advice.wait,
    cells: [],
  };
});

export const spentPiece = losingClear((played, better, { move: { piece }, rows, number }) => {
  if (played.first.move.piece !== piece || better.first.move.piece === piece) return null;
  const until = takesLast(played, piece, number);
  if (!until) return null;
  const phrase = text.spendsPiece(piece, rows);
  return { reason: 'piece-runs-out', phrase, advice: advice.keepPiece, cells: [], until };
});

/** The better move helps to fill the rows of a large clear, and this one adds less to them. */
export const lostClear = losingClear(({ first }, better, clear) => {
  const added = ({ cells }: Turn): number => cells.filter(([, y]) => clear.completed.includes(y)).length;
  if (clear.rows < ATTACK_ROWS || added(first) >= added(better.first) || repeats(better, clear, first))
    return null;
  // Nobody would learn to fill gaps from a move that makes a hole, or that leaves gaps itself.
  if (coveredBy(first.before, better.first).length > 0 || rowsReady(better.first) < clear.rows) return null;
  return { reason: 'loses-clear', phrase: text.losesClear(clear.rows), advice: advice.fillRows, cells: [] };
});

/** The better line's next clear, if it is larger than what the move clears. */
function largerSoon({ rows }: Turn, { first, own }: Line): Purpose | undefined {
  const clear = nextClear(own);
  return clear && clear !== first && clear.rows > Math.max(1, rows) ? preparing(first, clear) : undefined;
}

export const wastedI: Claim = ({ first }, better) => {
  const { before } = first;
  const isKept = better.first.move.piece !== 'I' && !better.own.some((turn) => wastesI(turn.before, turn));
  if (!wastesI(before, first) || !isKept) return null;
  const rows = Math.floor(rowsLeft(before));
  return {
    reason: 'wastes-i',
    phrase: first.rows > 0 ? text.wastesIOn(first.rows) : text.wastesI,
    advice: first.rows > 0 ? advice.waitForFour : advice.keepI,
    cells: [],
    instead: largerSoon(first, better) ?? keepingWell(better.first) ?? { phrase: purposeText.keepsI },
    worth: bestPoints(rows, before.stock.I) - bestPoints(rows, before.stock.I - 1),
  };
};

/** Four rows take this many pieces on an empty floor. */
const PIECES_FOR_FOUR_ROWS = 10;

/** In solo the cells are counted, so rows that go in a small clear are lost to a large one, however far off. */
export const smallClear: Claim = (played, better) => {
  const [{ rows, before, after }, other] = [played.first, better.first];
  if (before.setup.mode !== 'solo' || rows === 0 || other.rows > 0) return null;
  const [from, to] = [other.after, after].map(scoreBound);
  // Late in a game the count allows clears that the pieces left do not, so there the line must show one.
  const hasTime = piecesLeft(other.after.stock) >= PIECES_FOR_FOUR_ROWS;
  const isReady = rowsReady(other) === LARGEST_CLEAR;
  const line = isReady ? undefined : (largerSoon(played.first, better) ?? largerClear(played, better));
  const shown = line ?? (hasTime || isReady ? keepingWell(other) : undefined);
  if (to >= from || !shown) return null;
  const larger = shown.until?.rows ?? LARGEST_CLEAR;
  if (larger <= rows) return null;
  return {
    reason: 'early-clear',
    phrase: text.clearsFew(rows, POINTS[rows]),
    advice: advice.clearMore(larger, POINTS[larger]),
    cells: [],
    instead: shown,
    worth: from - to,
  };
};
