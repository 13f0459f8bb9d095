import type { Context } from '../../app';
import { attempt, range, Refusal } from '../../basics';
import { GRADES, isHuman, stateOf, withoutUndone } from '../../game';
import type { GameTypes, Grade, Match, Remark, Seat } from '../../game';
import { reviewMove } from '../../runner';
import { reviewText as text } from './text';

function nearest(mistakes: readonly number[], from: number, forwards: boolean): number | undefined {
  const inOrder = mistakes.toSorted((a, b) => a - b);
  return forwards ? inOrder.find((index) => index > from) : inOrder.findLast((index) => index < from);
}

/** Either player's next mistake after the move `from`, or the one before it. Throws a `Refusal` if there is none. */
export function nextMistake<G extends GameTypes>(
  { mistakes, known, remarks }: Analysis<G>,
  from: number,
  forwards: boolean,
): number {
  const target = nearest(mistakes, from, forwards);
  if (target === undefined)
    throw new Refusal(known < remarks.length ? text.stillAnalysing : text.noMoreMistakes);
  return target;
}

/** The same among the player's own mistakes, going round at both ends. */
export function nextOwnMistake<G extends GameTypes>(
  { ownMistakes, ownMovesKnown }: Analysis<G>,
  from: number,
  forwards: boolean,
): number {
  const target =
    nearest(ownMistakes, from, forwards) ?? nearest(ownMistakes, forwards ? -1 : Infinity, forwards);
  if (target === undefined) throw new Refusal(ownMovesKnown ? text.noOwnMistakes : text.stillAnalysing);
  return target;
}

/** A slip that costs less than this share of a point is not worth a player's time. */
const SMALL_COST = 0.1;
/** A player can work out a move that is found from this many points above their rating. */
const REACH = 300;

/** How one player did. */
export interface Accuracy {
  readonly moves: number;
  /** The moves that got no grade. */
  readonly sound: number;
  readonly grades: Readonly<Record<Grade, number>>;
}

export const percent = ({ sound, moves }: Pick<Accuracy, 'sound' | 'moves'>): number =>
  moves === 0 ? 100 : Math.round((100 * sound) / moves);

/** The coach's remarks on a game, one for each move, with gaps while they are worked out. Moves are counted from 0. */
export class Analysis<G extends GameTypes> {
  readonly match: Match<G>;
  readonly remarks: (Remark<G> | undefined)[];
  /** The moves of the people at this keyboard, or all of them if there are none. */
  readonly own: readonly number[];

  constructor(
    readonly context: Context<G>,
    match: Match<G>,
  ) {
    this.match = withoutUndone(match);
    this.remarks = Array.from(this.match.moves, () => undefined);
    const players = context.profile.ownView(match.players);
    this.own = range(match.played).filter(
      (index) => isHuman(players[this.moverOf(index)]) || !players.some(isHuman),
    );
  }

  moverOf(index: number): Seat {
    return this.match.states[index].turn ?? 0;
  }

  costOf(index: number): number {
    return this.remarks[index]?.cost ?? 0;
  }

  get known(): number {
    return this.remarks.filter(Boolean).length;
  }

  get ownMovesKnown(): boolean {
    return this.own.every((index) => this.remarks[index]);
  }

  /** The move to work on: the one in view, then the player's own. Going backwards lets a solver reuse its work. */
  nextUnknown(inView?: number): number | undefined {
    const near = inView === undefined ? [] : [inView, inView + 1, inView - 1];
    const candidates = [near, this.own.toReversed(), range(this.remarks.length).reverse()];
    return candidates.flat().find((index) => index in this.remarks && !this.remarks[index]);
  }

  async review(index: number): Promise<Remark<G>> {
    return (this.remarks[index] = await reviewMove(this.context.thinker, this.match, index));
  }

  /** Drops the remarks that a club would refuse if they were asked for now, and tells whether there were any. */
  forgetDenied(): boolean {
    const { context, match, remarks } = this;
    const isDenied = (states: readonly G['state'][]): boolean =>
      attempt(() => context.checkHelp(states)) instanceof Refusal;
    if (!isDenied(match.states)) return false;
    const denied = range(remarks.length).filter(
      (index) => remarks[index] && isDenied(match.states.slice(index, index + 2)),
    );
    for (const index of denied) remarks[index] = undefined;
    return denied.length > 0;
  }

  /** The graded ones among some moves: the costliest first, and of equal ones the latest. */
  private graded(moves: readonly number[]): number[] {
    return moves
      .filter((index) => this.remarks[index]?.grade)
      .sort((a, b) => this.costOf(b) - this.costOf(a) || b - a);
  }

  /** The loser's costliest graded move since the winner last threw away a win, among the moves reviewed so far. */
  get decisive(): number | undefined {
    const { winner } = stateOf(this.match);
    if (winner === null) return undefined;
    const moves = range(this.remarks.length);
    const since = moves.findLastIndex(
      (index) => this.moverOf(index) === winner && this.remarks[index]?.threwWin,
    );
    return this.graded(moves.slice(since + 1).filter((index) => this.moverOf(index) !== winner))[0];
  }

  /** The graded moves of both sides, the costliest first, without the slips that cost little. */
  get mistakes(): number[] {
    const { decisive } = this;
    return this.graded(range(this.remarks.length)).filter(
      (index) =>
        index === decisive || this.remarks[index]?.grade !== 'slip' || this.costOf(index) >= SMALL_COST,
    );
  }

  get ownMistakes(): number[] {
    const own = new Set(this.own);
    return this.mistakes.filter((index) => own.has(index));
  }

  /** The player's mistakes that someone of this rating could put right by thinking again. */
  withinReach(rating: number): number[] {
    return this.ownMistakes.filter((index) => (this.remarks[index]?.difficulty ?? 0) <= rating + REACH);
  }

  /** Undefined until every move of that seat has been reviewed. */
  accuracyOf(seat: Seat): Accuracy | undefined {
    const remarks = this.remarks.filter((_, index) => this.moverOf(index) === seat);
    if (remarks.includes(undefined)) return undefined;
    const count = (grade: Grade | null): number => remarks.filter((remark) => remark?.grade === grade).length;
    const grades = Object.fromEntries(GRADES.map((grade) => [grade, count(grade)])) as Accuracy['grades'];
    return { moves: remarks.length, sound: count(null), grades };
  }
}
