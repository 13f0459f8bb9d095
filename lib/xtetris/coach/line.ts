import { sum } from '../../basics';
import { opponent, type Seat } from '../../game';
import { isSameMove } from '../cpu/placements';
import { filledCells } from '../field';
import type { Move, Piece } from '../pieces';
import { ATTACK_ROWS, kindsIn, mostRowsWith, play, POINTS, type Drop, type State } from '../rules';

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
  readonly last: Turn;
  readonly own: readonly Turn[];
  /** The opponent's; none in solo. */
  readonly theirs: readonly Turn[];
  /** The player who has no move that fits at the end of the line, if any. */
  readonly stuck?: Seat;
}

/** The moves must be legal, and there must be one at least. */
export function lineOf(state: State, moves: readonly Move[]): Line {
  const turns: Turn[] = [];
  for (const [index, move] of moves.entries()) {
    const before = turns.at(-1)?.after ?? state;
    const after = play(before, move);
    const wait = Math.floor(index / state.fields.length);
    if (!after.last) continue;
    turns.push({ ...after.last, number: index + 1, wait, rows: after.last.completed.length, before, after });
  }
  const [first, last] = [turns[0], turns[turns.length - 1]];
  const { ending, winner } = last.after;
  return {
    first,
    last,
    own: turns.filter(({ seat }) => seat === first.seat),
    theirs: turns.filter(({ seat }) => seat !== first.seat),
    stuck: ending !== 'stuck' ? undefined : winner === null ? first.seat : opponent(winner),
  };
}

/** The coach speaks only of each player's next few moves: a learner can follow no more, and later ones are guesses. */
export const SOON = 3;

export const soon = (turns: readonly Turn[]): Turn[] => turns.filter(({ wait }) => wait < SOON);

export const firstAttack = (turns: readonly Turn[]): Turn | undefined =>
  turns.find(({ inverted }) => inverted > 0);

/** The next clear, if it comes soon. */
export const nextClear = (turns: readonly Turn[]): Turn | undefined =>
  soon(turns).find(({ rows }) => rows > 0);

export const mostRows = (turns: readonly Turn[]): number => Math.max(0, ...turns.map(({ rows }) => rows));

export const pointsIn = (turns: readonly Turn[]): number => sum(turns.map(({ rows }) => POINTS[rows]));

/** The most rows that a turn leaves ready to be cleared by one piece. */
export const rowsReady = ({ seat, after }: Turn): number => mostRowsWith(after, seat, kindsIn(after.stock));

/**
 * Whether a learner could doubt the way to `clear`: a player passes over an attack, or the opponent could use up the
 * piece that clears. Such a line is not shown. If the move `played` is an attack, the line may wait for a larger one.
 */
export function isDoubtful({ first, theirs, own }: Line, clear: Turn, played: Turn): boolean {
  const isEarlier = ({ number }: Turn): boolean => number < clear.number;
  const passesOver = ({ rows, before, seat }: Turn): boolean =>
    rows < ATTACK_ROWS && mostRowsWith(before, seat, kindsIn(before.stock)) >= ATTACK_ROWS;
  const { piece } = clear.move;
  const spare =
    first.before.stock[piece] - own.filter((turn) => isEarlier(turn) && turn.move.piece === piece).length;
  const turns = [...own.slice(Number(played.inverted > 0)), ...theirs].filter(isEarlier);
  return theirs.length > 0 && (spare <= clear.wait || turns.some(passesOver));
}

/** Whether the line makes the same drop before `clear`. Only the order of the moves can then be at fault. */
export const repeats = ({ own }: Line, clear: Turn, { move }: Turn): boolean =>
  own.some((turn) => turn.number < clear.number && isSameMove(turn.move, move));

/** The turn that takes the last piece of a kind, if it comes before the move with this number. */
export const takesLast = ({ own, theirs }: Line, piece: Piece, before: number): Turn | undefined =>
  [...own, ...theirs].find(
    ({ move, after, number }) => move.piece === piece && after.stock[piece] === 0 && number < before,
  );

/** How many more of the victim's cells an attack empties than it fills. It is negative if the attack helps. */
export function cellsLost({ seat, before, after }: Turn): number {
  const victim = opponent(seat);
  return filledCells(before.fields[victim]) - filledCells(after.fields[victim]);
}
