import { bestBy, sum } from '../../basics';
import { opponent, type Seat } from '../../game';
import { filledCells } from '../field';
import type { Move, Piece } from '../pieces';
import { play, POINTS, type Drop, type State } from '../rules';

/** One move of a line, with what it did. */
export interface Turn extends Drop {
  /** Its place in the line, from 1. */
  readonly number: number;
  /** How many moves its player has made in the line before it. */
  readonly wait: number;
  readonly rows: number;
  readonly before: State;
  readonly after: State;
}

/** A line of play, as the player who makes its first move sees it. */
export interface Line {
  readonly first: Turn;
  readonly own: readonly Turn[];
  /** The opponent's; none in solo. */
  readonly theirs: readonly Turn[];
  /** The player who has no move that fits at the end of the line, if any. */
  readonly stuck?: Seat;
}

/** The moves must be legal, and there must be one at least. Only the first `length` of them become turns. */
export function lineOf(state: State, moves: readonly Move[], length = moves.length): Line {
  const turns: Turn[] = [];
  for (const [index, move] of moves.entries()) {
    const before = turns.at(-1)?.after ?? state;
    const after = play(before, move);
    const wait = Math.floor(index / state.fields.length);
    if (!after.last) continue;
    turns.push({ ...after.last, number: index + 1, wait, rows: after.last.completed.length, before, after });
  }
  const [first] = turns;
  const { ending, winner } = turns[turns.length - 1].after;
  const kept = turns.slice(0, length);
  return {
    first,
    own: kept.filter(({ seat }) => seat === first.seat),
    theirs: kept.filter(({ seat }) => seat !== first.seat),
    stuck: ending !== 'stuck' ? undefined : winner === null ? first.seat : opponent(winner),
  };
}

export const firstAttack = (turns: readonly Turn[]): Turn | undefined =>
  turns.find(({ inverted }) => inverted > 0);

/** The earliest of the largest clears. */
export const largestClear = (turns: readonly Turn[]): Turn | undefined =>
  bestBy(turns, ({ rows }) => rows).find(({ rows }) => rows > 0);

export const pointsIn = (turns: readonly Turn[]): number => sum(turns.map(({ rows }) => POINTS[rows]));

/** How many of `turns` clear at least so many rows. */
export const clearsOf = (turns: readonly Turn[], least: number): number =>
  turns.filter(({ rows }) => rows >= least).length;

/** The turn that takes the last piece of a kind. */
export const runsOut = ({ own, theirs }: Line, piece: Piece): Turn | undefined =>
  [...own, ...theirs].find(({ move, after }) => move.piece === piece && after.stock[piece] === 0);

/** A clear counts as lost by a move only if it was due within this many own moves for each of its rows. */
const SOON = 3;

/** The largest clear that `better` makes and `played` does not. */
export function lostClear(played: Line, better: Line): Turn | undefined {
  const rows = [4, 3, 2, 1].find((size) => clearsOf(played.own, size) !== clearsOf(better.own, size));
  if (!rows || pointsIn(played.own) >= pointsIn(better.own)) return undefined;
  const clear = better.own.filter((turn) => turn.rows >= rows).at(clearsOf(played.own, rows));
  return clear && clear.wait <= SOON * clear.rows ? clear : undefined;
}

/** How many more of the victim's cells an attack empties than it fills. It is negative if the attack helps. */
export function cellsLost({ seat, before, after }: Turn): number {
  const victim = opponent(seat);
  return filledCells(before.fields[victim]) - filledCells(after.fields[victim]);
}
