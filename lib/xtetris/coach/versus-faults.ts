// The reasons that concern the opponent: attacks, and the pieces that they need.
import { opponent, type Cell } from '../../game';
import { ATTACK_ROWS, type Drop } from '../rules';
import { comingAttack, pointsLost, worthOfRows, type Claim } from './claim';
import {
  cellsLost,
  firstAttack,
  isDoubtful,
  mostRows,
  nextClear,
  pointsIn,
  rowsReady,
  soon,
  SOON,
  takesLast,
} from './line';
import type { Turn } from './line';
import { clearing } from './purpose';
import { adviceText as advice, faultText as text, purposeText } from './text';

export const missedWin: Claim = (played, { first, last, stuck }) => {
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

/** The better move takes a piece of a kind that is then gone before the opponent can score with it. */
export const leftPiece: Claim = (played, better) => {
  const { piece } = better.first.move;
  const clear = nextClear(played.theirs);
  if (clear?.move.piece !== piece || played.first.move.piece === piece) return null;
  const taking = takesLast(better, piece, clear.number);
  if (!taking || mostRows(soon(better.theirs)) >= clear.rows) return null;
  // If the opponent scores while the pieces run out, they were not used up in time.
  if (better.theirs.some(({ number, rows }) => number <= taking.number && rows > 0)) return null;
  // A player who has cleared rows must see that they can still be cleared later.
  const kept = played.first.rows > 0 ? nextClear(better.own) : undefined;
  return {
    reason: 'leaves-piece',
    phrase: text.leavesPiece(piece, clear.rows, clear.wait + 1),
    advice: advice.deny,
    cells: [],
    until: clear,
    instead: {
      phrase: taking === better.first ? purposeText.takesLast(piece, clear.rows) : purposeText.usesUp(piece),
      until: kept && kept.number > taking.number ? kept : taking,
    },
    worth: pointsIn(played.theirs) - pointsIn(better.theirs),
  };
};

/** The attack fills the opponent's hollow rows, and they then clear one of those. */
export const earlyAttack: Claim = (played, better) => {
  const { first } = played;
  const clear = nextClear(played.theirs);
  if (first.inverted === 0 || better.first.inverted > 0 || cellsLost(first) >= 0) return null;
  if (!clear?.completed.some((y) => y < first.inverted) || mostRows(soon(better.theirs)) >= clear.rows)
    return null;
  // Beside the points of the attack itself, a small clear looks like no help at all.
  if (clear.rows < ATTACK_ROWS) return null;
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

/** The opponent's attack wrecks the player's rows, and the better move would have attacked before it. */
export const slowAttack: Claim = (played, better) => {
  const [attack, own] = [played.theirs, better.own].map((turns) => firstAttack(soon(turns)));
  const isBefore = (turns: readonly Turn[], { number }: Turn): boolean =>
    (firstAttack(turns)?.number ?? Infinity) < number;
  if (!attack || !own || cellsLost(attack) <= 0 || own.number > attack.number) return null;
  // A longer race takes many screens to show, and nobody sees why one move wins it.
  if (attack.wait > 1) return null;
  if (isBefore(played.own, attack) || isBefore(better.theirs, own)) return null;
  // Whoever has an attack ready, and holds it back, is not too slow.
  if (rowsReady(played.first) >= ATTACK_ROWS || isDoubtful(better, own, played.first)) return null;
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

/** An attack comes in both lines. It wipes out most of the piece, and none of the better one. */
export const erasedPiece: Claim = (played, better) => {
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
