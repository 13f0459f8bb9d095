// Says what a good move is for. Each purpose is a fact about the move, or about the next few moves of its line.
import { bestBy, present, range, type Text } from '../../basics';
import { isAmong, opponent, type Cell } from '../../game';
import { columnHeight, WIDTH } from '../field';
import { LARGEST_CLEAR, mostRowsWith } from '../rules';
import { firstAttack, mostRows, nextClear, rowsReady, soon, SOON, type Line, type Turn } from './line';
import { purposeText as text } from './text';
import { coveredBy, holesIn, liftsStack } from './visible';

export interface Purpose {
  /** Follows the name of the move, and has no full stop. */
  readonly phrase: Text;
  /** The last turn of the line that is needed to show it. The default is the move itself. */
  readonly until?: Turn;
  /** To mark, on the field as it was before the move. */
  readonly cells?: readonly Cell[];
}

export const clearing = ({ rows, inverted }: Turn): Purpose => ({
  phrase: inverted > 0 ? text.attacks(rows) : text.clears(rows),
});

const addsTo = ({ cells }: Turn, { completed }: Turn): boolean =>
  cells.some(([, y]) => completed.includes(y));

/** A move that adds nothing to the rows of a clear does not prepare it, but only leaves it possible. */
export const preparing = (first: Turn, clear: Turn): Purpose => ({
  phrase: (addsTo(first, clear) ? text.prepares : text.allows)(clear.move.piece, clear.rows, clear.wait),
  until: clear,
});

/** The lowest column after a move, if an I is left for it and no hole spoils the four rows that it would clear. */
export function keepingWell({ seat, after, rows }: Turn): Purpose | undefined {
  const field = after.fields[seat];
  const floors = range(WIDTH).map((x) => columnHeight(field, x));
  const floor = Math.min(...floors);
  if (rows > 0 || after.stock.I === 0) return undefined;
  if (holesIn(field).some(([, y]) => y >= floor && y < floor + LARGEST_CLEAR)) return undefined;
  // A well at the side leaves the widest space for the other pieces.
  const [column] = bestBy(
    range(WIDTH).filter((x) => floors[x] === floor),
    (x) => Math.abs(2 * x + 1 - WIDTH),
  );
  const isReady = mostRowsWith(after, seat, ['I']) === LARGEST_CLEAR;
  return {
    phrase: (isReady ? text.readiesWell : text.keepsColumn)(column),
    cells: range(LARGEST_CLEAR).map((up) => [column, floor + up]),
  };
}

function laterClear({ first, own, theirs }: Line): Purpose | null {
  const clear = nextClear(own);
  if (!clear || clear === first || clear.rows === 1) return null;
  // After an attack the rows are no longer those that the player sees.
  return (firstAttack(theirs)?.number ?? Infinity) > clear.number ? preparing(first, clear) : null;
}

/** The move starts a tower (see `liftsStack`), or the player's next move does and rests on it. */
function tower({ first, own: [, next] }: Line): Purpose | null {
  if (liftsStack(first.before, first)) return { phrase: text.liftsStack };
  const restsOnFirst = next?.cells.some(([x, y]) => isAmong(first.cells, [x, y - 1]));
  return restsOnFirst && liftsStack(next.before, next) ? { phrase: text.startsTower, until: next } : null;
}

/** The move covers cells, but only in rows that the opponent is about to invert. */
function aboveAttack({ first, theirs }: Line): Purpose | null {
  const attack = firstAttack(soon(theirs));
  const covered = coveredBy(first.before, first);
  if (!attack || covered.length === 0 || covered.some(([, y]) => y >= attack.inverted)) return null;
  return { phrase: text.aboveAttack, until: attack };
}

/** The move takes the last piece of a kind, with which the opponent could clear two rows or more at once. */
function lastPiece({ first: { seat, move, before, after } }: Line): Purpose | null {
  if (after.setup.mode === 'solo' || after.turn === null || after.stock[move.piece] > 0) return null;
  const rows = mostRowsWith(before, opponent(seat), [move.piece]);
  return rows > 1 ? { phrase: text.takesLast(move.piece, rows) } : null;
}

/** The coach shows no clear that is further off than this many of the player's moves. */
const FARTHEST_SHOWN = 7;

/** The largest clear of the better line, if the other line has none as large, not even a little later. */
export function largerClear(played: Line, better: Line): Purpose | undefined {
  const [clear] = bestBy(better.own.slice(0, FARTHEST_SHOWN), ({ rows }) => rows);
  const isLarger =
    clear.rows > Math.max(1, mostRows(played.own.slice(0, clear.wait + SOON + 1)), rowsReady(played.first));
  // A move that adds nothing to those rows would only puzzle a learner.
  const isDirect = better.own.slice(0, clear.wait).every((turn) => addsTo(turn, clear));
  return isLarger && isDirect && clear.wait > 0 && played.own.length > clear.wait
    ? { phrase: text.leadsTo(clear.rows, clear.wait), until: clear }
    : undefined;
}

/** All that the first move of a line achieves, the plainest first. */
export const purposesOf = (line: Line): Purpose[] =>
  present(
    line.first.rows > 0 && clearing(line.first),
    ...[lastPiece, tower, aboveAttack, laterClear].map((test) => test(line)),
  );
