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

/** A player can work out a move that is found from this many points above their rating. */
const REACH = 300;
const MOST_MOMENTS = 3;
const LEAST_WEIGHTY_COST = 0.05;
const LEAST_DECISIVE_COST = 0.1;

/** How one player did. */
export interface Accuracy {
  readonly moves: number;
  /** The moves that are not among the mistakes. */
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

  /** Returns the coach's remark as it is, and keeps it in the words that suit the player. */
  async review(index: number): Promise<Remark<G>> {
    const remark = (this.remarks[index] = await reviewMove(this.context.thinker, this.match, index));
    const { simpler } = remark;
    const isTooHard = !this.isWithinReach(index) || this.rating < (simpler?.below ?? 0);
    if (isTooHard) this.remarks[index] = { ...remark, ...simpler };
    return remark;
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

  /** The same if a player would call it so: it cost much, and the coach can show why. */
  get sureDecisive(): number | undefined {
    const { decisive, remarks } = this;
    return decisive !== undefined &&
      this.costOf(decisive) >= LEAST_DECISIVE_COST &&
      !remarks[decisive]?.isMinor
      ? decisive
      : undefined;
  }

  /** The graded moves of both sides, the costliest first, without the minor ones. Whatever counts or shows mistakes uses these. */
  get mistakes(): number[] {
    return this.graded(range(this.remarks.length)).filter((index) => !this.remarks[index]?.isMinor);
  }

  /** Whether a mistake can have had a part in the result. */
  isWeighty(index: number): boolean {
    return this.costOf(index) >= LEAST_WEIGHTY_COST || this.remarks[index]?.grade === 'blunder';
  }

  /** The mistakes that decided the game, in the order of play. The player's own costliest comes before the rest. */
  get moments(): number[] {
    const ranked = new Set([this.sureDecisive, this.ownMistakes.at(0), ...this.mistakes]);
    return [...ranked]
      .filter((index) => index !== undefined)
      .filter((index, rank) => rank === 0 || this.isWeighty(index))
      .slice(0, MOST_MOMENTS)
      .sort((a, b) => a - b);
  }

  /**
   * For a move in a lost position, how many moves had been played when its player was first lost: 0 if that was so
   * from the start. Undefined for any other move, and while the earlier ones are not reviewed.
   */
  lostSince(index: number): number | undefined {
    if (!this.remarks[index]?.wasLost) return undefined;
    const lostAt = range(index).findLast(
      (other) => this.moverOf(other) === this.moverOf(index) && !this.remarks[other]?.wasLost,
    );
    return lostAt === undefined ? 0 : this.remarks[lostAt] && lostAt + 1;
  }

  get ownMistakes(): number[] {
    const own = new Set(this.own);
    return this.mistakes.filter((index) => own.has(index));
  }

  /** Whether the player could put a mistake right by thinking again. */
  private isWithinReach(index: number): boolean {
    return (this.remarks[index]?.difficulty ?? 0) <= this.rating + REACH;
  }

  private get rating(): number {
    return this.context.record.results.rating.rating;
  }

  get ownWithinReach(): number[] {
    return this.ownMistakes.filter((index) => this.isWithinReach(index));
  }

  /** Undefined until every move of that seat has been reviewed. */
  accuracyOf(seat: Seat): Accuracy | undefined {
    const remarks = this.remarks.filter((_, index) => this.moverOf(index) === seat);
    if (remarks.includes(undefined)) return undefined;
    const mistakes = this.mistakes.filter((index) => this.moverOf(index) === seat);
    const count = (grade: Grade): number =>
      mistakes.filter((index) => this.remarks[index]?.grade === grade).length;
    const grades = Object.fromEntries(GRADES.map((grade) => [grade, count(grade)])) as Accuracy['grades'];
    return { moves: remarks.length, sound: remarks.length - mistakes.length, grades };
  }
}
