import type { Text, Wording } from '../../basics/text';
import type { Explanation } from '../../game/coach';
import { opponent } from '../../game/seat';
import type { Move } from '../move';
import { LARGEST_CLEAR, mostRowsWith, type State } from '../rules';
import type { XTetris } from '../types';
import { clearsOf, firstAttack, largestClear, lineOf, runsOut, towerIn, type Line, type Turn } from './line';
import { purposeText as text } from './text';
import { coveredCells } from './visible';

/** What a good move is for. */
interface Purpose {
  /** Follows the name of the move, and has no full stop. */
  readonly phrase: Text;
  /** The last turn of the line that is needed to show it. */
  readonly until?: Turn;
}

/** The fewest moves of a line that are shown. */
export const SHORTEST_SHOWN = 3;

function clearing({ first: { rows, inverted } }: Line): Purpose | null {
  if (rows === 0) return null;
  return { phrase: inverted > 0 ? text.attacks(rows) : text.clears(rows) };
}

function tower(line: Line): Purpose | null {
  const until = towerIn(line);
  return until ? { phrase: until === line.first ? text.liftsStack : text.startsTower, until } : null;
}

/** The cells that it covers are all in rows that the opponent is expected to invert. */
function aboveAttack({ first, theirs }: Line): Purpose | null {
  const attack = firstAttack(theirs);
  const covered = coveredCells(first.before.fields[first.seat], first);
  if (!attack || covered.length === 0 || covered.some(([, y]) => y >= attack.inverted)) return null;
  return { phrase: text.aboveAttack, until: attack };
}

/** It takes the last piece of a kind, with which the opponent could clear two rows or more at once. */
function lastPiece({ first: { seat, move, after } }: Line): Purpose | null {
  if (after.setup.mode === 'solo' || after.turn === null || after.stock[move.piece] > 0) return null;
  const rows = mostRowsWith(after, opponent(seat), [move.piece]);
  return rows > 1 ? { phrase: text.takesLast(move.piece, rows) } : null;
}

/** It takes an I, and they run out before either player has cleared four rows. */
function usingUp(line: Line): Purpose | null {
  const { first, own, theirs } = line;
  const until = runsOut(line, 'I');
  if (first.move.piece !== 'I' || !until || theirs.length === 0) return null;
  return clearsOf([...own, ...theirs], LARGEST_CLEAR) === 0 ? { phrase: text.usesUpI, until } : null;
}

function preparing({ own }: Line): Purpose | null {
  const until = largestClear(own);
  return until ? { phrase: text.prepares(until.move.piece, until.rows, until.wait), until } : null;
}

function fitting({ first }: Line): Purpose {
  const cells = coveredCells(first.before.fields[first.seat], first);
  return { phrase: cells.length > 0 ? text.covers(cells.length) : text.leavesNoHole };
}

/** What the first of `moves` is for, in a sentence about `subject`. The rest are the play that should follow. */
export function purposeOf(state: State, moves: readonly Move[], subject: Wording): Explanation<XTetris> {
  const line = lineOf(state, moves);
  const purposes = [clearing, tower, aboveAttack, lastPiece, usingUp, preparing].map((test) => test(line));
  const { phrase, until } = purposes.find(Boolean) ?? fitting(line);
  const continuation = moves.slice(0, Math.max(SHORTEST_SHOWN, until?.number ?? 0));
  return { sentence: text.sentence(subject, phrase), cells: [], continuation };
}
