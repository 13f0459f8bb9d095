// The reasons. Each is a claim that holds in the line of play after a move, and not in the line after a better one.
import { present, range, type Text } from '../../basics';
import { isAmong, opponent, type Cell } from '../../game';
import { columnHeight, EMPTY, overflows, WIDTH, type Field } from '../field';
import { PIECES, type Move } from '../pieces';
import {
  ATTACK_ROWS,
  bestPoints,
  LARGEST_CLEAR,
  mostRowsWith,
  piecesLeft,
  POINTS,
  rowsLeft,
  scoreBound,
  type Drop,
  type State,
} from '../rules';
import {
  cellsLost,
  firstAttack,
  lineOf,
  mostRows,
  nextClear,
  pointsIn,
  rowsReady,
  soon,
  SOON,
  takesLast,
} from './line';
import type { Line, Turn } from './line';
import { clearing, largerClear, preparing, type Purpose } from './purpose';
import { adviceText as advice, faultText as text, purposeText, type Reason } from './text';
import { coveredBy, coveredWell, liftsStack, wastesI } from './visible';

/** What is wrong with a move. Nothing but `instead` reveals the better one. */
export interface Fault {
  readonly reason: Reason;
  /** Follows "This drop", and has no full stop: "covers 2 cells". */
  readonly phrase: Text;
  /** A sentence on what to do another time. */
  readonly advice: Text;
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

type Claim = (played: Line, better: Line) => Fault | null;

/** The lines are compared for this many more moves than are spoken of, so that a clear put off is not called lost. */
const GRACE = 2;

/** The most that the rows of some cells can score. */
const worthOfRows = (cells: readonly Cell[]): number =>
  (new Set(cells.map(([, y]) => y)).size * POINTS[LARGEST_CLEAR]) / LARGEST_CLEAR;

const leadIn = ({ own, theirs }: Line): number => pointsIn(own) - pointsIn(theirs);

const pointsLost = (played: Line, better: Line): number => leadIn(better) - leadIn(played);

const overflow: Claim = (played, better) => {
  const { first, last, stuck } = played;
  const isOut = overflows(first.cells);
  if (overflows(better.first.cells)) return null;
  if (!isOut && (stuck !== first.seat || better.stuck === stuck || last.wait >= SOON)) return null;
  return {
    reason: 'overflows',
    phrase: isOut ? text.overflows : text.tooHigh,
    advice: advice.stayLow,
    cells: [],
    until: last,
    instead: { phrase: isOut ? purposeText.fits : purposeText.leavesRoom },
    worth: Infinity,
  };
};

const missedWin: Claim = (played, { first, last, stuck }) => {
  if (stuck !== opponent(first.seat) || played.stuck === stuck || last.wait >= SOON) return null;
  return {
    reason: 'missed-win',
    phrase: text.missesWin,
    advice: advice.takeWhatFits,
    cells: [],
    instead: { phrase: purposeText.wins, until: last },
    worth: Infinity,
  };
};

const holesIn = (field: Field): number =>
  range(WIDTH).flatMap((x) => field.slice(0, columnHeight(field, x)).filter((row) => row[x] === EMPTY))
    .length;

const holesOpened = ({ seat, before, after }: Turn): number =>
  holesIn(before.fields[seat]) - holesIn(after.fields[seat]);

const missedClear: Claim = (played, { first: clear }) => {
  const { first } = played;
  if (clear.rows <= first.rows) return null;
  const missed = {
    phrase: text.missesClear(first.rows, clear.rows),
    cells: clear.cells,
    instead: clearing(clear),
    worth: POINTS[clear.rows] - POINTS[first.rows],
  };
  if (clear.inverted > 0 && first.inverted === 0) {
    // The rows that the attack would have wrecked are worth about a point each.
    const worth = missed.worth + (cellsLost(clear) > 0 ? clear.inverted : 0);
    return { ...missed, reason: 'missed-attack', advice: advice.attack, worth };
  }
  // Otherwise the advice would be to grab every small clear, which is bad play.
  const attack = comingAttack(played);
  if (attack && cellsLost(attack) > 0 && clear.completed.some((y) => y < attack.inverted)) {
    const phrase = text.clearsTooLate(clear.rows, attack.wait + 1);
    return { ...missed, reason: 'open-to-inversion', phrase, advice: advice.clearFirst, until: attack };
  }
  // A move that gets a larger clear ready is wrong only if that clear never comes.
  if (rowsReady(first) > clear.rows) {
    const needed = PIECES.filter((piece) => mostRowsWith(first.after, first.seat, [piece]) > clear.rows);
    const until = soon(played.theirs).find(({ after }) => needed.every((piece) => after.stock[piece] === 0));
    if (!until || mostRows(played.own) > clear.rows) return null;
    const phrase = text.waitsInVain(until.move.piece);
    return { ...missed, reason: 'piece-runs-out', phrase, advice: advice.countPieces, until };
  }
  const opened = holesOpened(clear);
  // At the end of a game no piece is left to fill the hole.
  const hasTime = piecesLeft(clear.after.stock) >= SOON * clear.after.fields.length;
  if (opened <= 0 || holesOpened(first) > 0 || !hasTime)
    return { ...missed, reason: 'missed-clear', advice: advice.clear };
  const instead = { phrase: purposeText.digs(clear.rows) };
  return { ...missed, reason: 'missed-dig', advice: advice.dig, instead, worth: missed.worth + opened };
};

/** The better move takes a piece of a kind that is then gone before the opponent can score with it. */
const leftPiece: Claim = (played, better) => {
  const { piece } = better.first.move;
  const clear = nextClear(played.theirs);
  if (clear?.move.piece !== piece || played.first.move.piece === piece) return null;
  const taking = takesLast(better, piece, clear.number);
  if (!taking || mostRows(soon(better.theirs)) >= clear.rows) return null;
  // If the opponent scores while the pieces run out, they were not used up in time.
  if (better.theirs.some(({ number, rows }) => number <= taking.number && rows > 0)) return null;
  return {
    reason: 'leaves-piece',
    phrase: text.leavesPiece(piece, clear.rows, clear.wait + 1),
    advice: advice.deny,
    cells: [],
    until: clear,
    instead: {
      phrase: taking === better.first ? purposeText.takesLast(piece, clear.rows) : purposeText.usesUp(piece),
      until: taking,
    },
    worth: pointsIn(played.theirs) - pointsIn(better.theirs),
  };
};

/** The attack fills the opponent's hollow rows, and they then clear one of those. */
const earlyAttack: Claim = (played, better) => {
  const { first } = played;
  const clear = nextClear(played.theirs);
  if (first.inverted === 0 || better.first.inverted > 0 || cellsLost(first) >= 0) return null;
  if (!clear?.completed.some((y) => y < first.inverted) || mostRows(soon(better.theirs)) >= clear.rows)
    return null;
  return {
    reason: 'early-attack',
    phrase: text.attackHelps(clear.rows),
    advice: advice.holdAttack,
    cells: [],
    until: clear,
    instead: { phrase: purposeText.holdsAttack },
    worth: pointsIn(played.theirs) - pointsIn(better.theirs),
  };
};

/** A claim that the move gives up the next clear of the better line, in the way that `cause` names. */
const losingClear =
  (cause: (played: Line, better: Line, clear: Turn) => Omit<Fault, 'instead' | 'worth'> | null): Claim =>
  (played, better) => {
    const clear = nextClear(better.own);
    if (!clear || clear.wait === 0) return null;
    if (Math.max(mostRows(played.own), rowsReady(played.first)) >= clear.rows) return null;
    const found = cause(played, better, clear);
    return found && { ...found, instead: preparing(better.first, clear), worth: pointsLost(played, better) };
  };

const earlyClear = losingClear(({ first: { rows, completed } }, _, clear) => {
  if (!completed.some((y) => clear.completed.includes(y))) return null;
  return {
    reason: 'early-clear',
    phrase: text.clearsEarly(rows, clear.rows),
    advice: advice.wait,
    cells: [],
  };
});

const spentPiece = losingClear((played, better, { move: { piece }, rows, number }) => {
  if (played.first.move.piece !== piece || better.first.move.piece === piece) return null;
  const until = takesLast(played, piece, number);
  if (!until) return null;
  const phrase = text.spendsPiece(piece, rows);
  return { reason: 'piece-runs-out', phrase, advice: advice.keepPiece, cells: [], until };
});

/** The better move helps to fill the rows of a large clear, and this one adds less to them. */
const lostClear = losingClear(({ first }, better, clear) => {
  const added = ({ cells }: Turn): number => cells.filter(([, y]) => clear.completed.includes(y)).length;
  if (clear.rows < ATTACK_ROWS || added(first) >= added(better.first)) return null;
  // Nobody would learn to fill gaps from a move that makes a hole, or that leaves gaps itself.
  if (coveredBy(first.before, better.first).length > 0 || rowsReady(better.first) < clear.rows) return null;
  return { reason: 'loses-clear', phrase: text.losesClear(clear.rows), advice: advice.fillRows, cells: [] };
});

/** The opponent's attack wrecks the player's rows, and the better move would have attacked before it. */
const slowAttack: Claim = (played, better) => {
  const [attack, own] = [played.theirs, better.own].map((turns) => firstAttack(soon(turns)));
  const isBefore = (turns: readonly Turn[], { number }: Turn): boolean =>
    (firstAttack(turns)?.number ?? Infinity) < number;
  if (!attack || !own || cellsLost(attack) <= 0 || own.number > attack.number) return null;
  if (isBefore(played.own, attack) || isBefore(better.theirs, own)) return null;
  // Whoever has an attack ready, and holds it back, is not too slow.
  if (rowsReady(played.first) >= ATTACK_ROWS) return null;
  return {
    reason: 'slow-attack',
    phrase: text.attackedFirst(attack.rows, attack.wait + 1),
    advice: advice.hurry,
    cells: [],
    until: attack,
    instead: own.wait === 0 ? clearing(own) : { phrase: purposeText.attacksFirst(own.wait), until: own },
    worth: pointsLost(played, better),
  };
};

/** The attack that the opponent makes soon, unless a clear has moved the player's rows by then. */
function comingAttack({ own, theirs }: Line): Turn | undefined {
  const attack = firstAttack(soon(theirs));
  return attack && own.every(({ rows, number }) => rows === 0 || number > attack.number) ? attack : undefined;
}

const coveredHoles: Claim = (played, better) => {
  const { first } = played;
  const avoids = (drop: Drop): boolean => coveredBy(first.before, drop).length === 0;
  if (avoids(first) || !avoids(better.first) || liftsStack(first.before, first)) return null;
  const well = coveredWell(first.before, first);
  if (well.length > 0) {
    const isUsed = better.first.cells.some((cell) => isAmong(well, cell));
    if (isUsed && better.first.rows === 0) return null;
    return {
      reason: 'blocks-well',
      phrase: text.blocksWell(well[0][0]),
      advice: advice.keepWell,
      cells: well,
      instead: isUsed ? clearing(better.first) : { phrase: purposeText.keepsWell },
      worth: POINTS[LARGEST_CLEAR],
      avoids,
    };
  }
  const cells = coveredBy(first.before, first);
  // Holes do no harm in rows that are about to be inverted.
  if (cells.every(([, y]) => y < (comingAttack(played)?.inverted ?? 0))) return null;
  return {
    reason: 'covers-holes',
    phrase:
      first.rows > 0
        ? text.clearsBut(first.rows, text.makesHoles(cells.length))
        : text.makesHoles(cells.length),
    advice: advice.noHoles,
    cells,
    instead: { phrase: purposeText.leavesNoHole },
    // In solo nothing but the field decides the score, and one hole can spoil a whole clear.
    worth:
      first.before.setup.mode === 'solo'
        ? Math.max(POINTS[LARGEST_CLEAR], worthOfRows(cells))
        : worthOfRows(cells),
    avoids,
  };
};

/** An attack comes in both lines. It wipes out most of the piece, and none of the better one. */
const erasedPiece: Claim = (played, better) => {
  const [attack, otherwise] = [played, better].map(comingAttack);
  if (!attack || !otherwise) return null;
  const reached = ({ cells }: Drop): Cell[] =>
    cells.filter(([, y]) => y < Math.max(attack.inverted, otherwise.inverted));
  const cells = played.first.cells.filter(([, y]) => y < attack.inverted);
  if (2 * cells.length <= played.first.cells.length || reached(better.first).length > 0) return null;
  return {
    reason: 'open-to-inversion',
    phrase: text.erased(attack.wait + 1),
    advice: advice.buildHigh(attack.inverted),
    cells,
    until: attack,
    instead: { phrase: purposeText.outOfReach, until: otherwise },
    worth: worthOfRows(cells),
    avoids: (drop) => reached(drop).length === 0,
  };
};

/** The better line's next clear, if it is larger than what the move clears. */
function largerSoon({ rows }: Turn, { first, own }: Line): Purpose | undefined {
  const clear = nextClear(own);
  return clear && clear !== first && clear.rows > Math.max(1, rows) ? preparing(first, clear) : undefined;
}

const wastedI: Claim = ({ first }, better) => {
  const { before } = first;
  const isKept = better.first.move.piece !== 'I' && !better.own.some((turn) => wastesI(turn.before, turn));
  if (!wastesI(before, first) || !isKept) return null;
  const rows = Math.floor(rowsLeft(before));
  return {
    reason: 'wastes-i',
    phrase: first.rows > 0 ? text.wastesIOn(first.rows) : text.wastesI,
    advice: first.rows > 0 ? advice.waitForFour : advice.keepI,
    cells: [],
    instead: largerSoon(first, better) ?? { phrase: purposeText.keepsI },
    worth: bestPoints(rows, before.stock.I) - bestPoints(rows, before.stock.I - 1),
  };
};

/** Four rows take this many pieces on an empty floor. */
const PIECES_FOR_FOUR_ROWS = 10;

/** In solo the cells are counted, so rows that go in a small clear are lost to a large one, however far off. */
const smallClear: Claim = (played, better) => {
  const [{ rows, before, after }, other] = [played.first, better.first];
  if (before.setup.mode !== 'solo' || rows === 0 || other.rows > 0) return null;
  const [from, to] = [other.after, after].map(scoreBound);
  const shown = largerSoon(played.first, better) ?? largerClear(played, better);
  // Late in a game the count allows clears that the pieces left do not, so there the line must show one.
  const hasTime = other.after.stock.I > 0 && piecesLeft(other.after.stock) >= PIECES_FOR_FOUR_ROWS;
  if (to >= from || !(shown ?? hasTime)) return null;
  const larger = shown?.until?.rows ?? LARGEST_CLEAR;
  if (larger <= rows) return null;
  return {
    reason: 'early-clear',
    phrase: text.clearsFew(rows, POINTS[rows]),
    advice: advice.clearMore(larger, POINTS[larger]),
    cells: [],
    instead: shown ?? { phrase: purposeText.buildsOn },
    worth: from - to,
  };
};

/** What can be seen at once comes first, and what takes a few moves to show comes after. */
const CLAIMS: readonly Claim[] = [
  overflow,
  missedWin,
  missedClear,
  leftPiece,
  coveredHoles,
  earlyAttack,
  earlyClear,
  wastedI,
  smallClear,
  spentPiece,
  slowAttack,
  lostClear,
  erasedPiece,
];

/** The ways in which the line `played` is worse than `better`, the plainest first. Both start from `state`. */
export function faultsOf(state: State, played: readonly Move[], better: readonly Move[]): Fault[] {
  // Both lines are cut to the same length, or the longer one would have more clears whatever its first move.
  const length = Math.min(played.length, better.length, (SOON + GRACE) * state.fields.length);
  const [worse, best] = [played, better].map((moves) => lineOf(state, moves.slice(0, length)));
  return present(...CLAIMS.map((claim) => claim(worse, best)));
}

/** The plainest of them, for a move that a full search has shown to fail. */
export const faultOf = (state: State, played: readonly Move[], better: readonly Move[]): Fault | undefined =>
  faultsOf(state, played, better).at(0);
