import { GRADES, type Grade, type Remark } from '../../game/coach';
import { isOver, wasHelped, withoutUndone, writtenMoves, type Match } from '../../game/match';
import { range } from '../../basics/numbers';
import { isHuman } from '../../game/player';
import type { GameTypes } from '../../game/rules';
import type { Seat } from '../../game/seat';
import type { Context } from '../../app/context';
import { think } from '../../runner/thinker';
import { checksum } from '../../storage/checksum';
import { toDocument } from '../../saves/document';
import { mistakeChallenge, type Challenge } from '../puzzles/challenges';
import { recordOf } from '../record/record';

/** How many of a game's mistakes come back as puzzles. */
const MISTAKES_KEPT = 3;

/** How one player did, in the moves reviewed so far. */
export interface Card {
  readonly moves: number;
  /** The moves that got no grade. */
  readonly sound: number;
  readonly grades: Readonly<Record<Grade, number>>;
}

export const percent = ({ sound, moves }: Pick<Card, 'sound' | 'moves'>): number =>
  moves === 0 ? 100 : Math.round((100 * sound) / moves);

/** The coach's remarks on a game, one for each move, with gaps while they are worked out. */
export class Analysis<G extends GameTypes> {
  readonly match: Match<G>;
  readonly remarks: (Remark<G> | undefined)[];
  /** The moves of the people at this keyboard, or all of them if there are none. */
  private readonly own: readonly number[];
  private recorded = false;

  constructor(
    private readonly context: Context<G>,
    match: Match<G>,
    /** Given only for a game that was played here: no other belongs in the player's record. */
    private readonly playedAt?: number,
  ) {
    this.match = withoutUndone(match);
    this.remarks = Array.from(this.match.moves, () => undefined);
    const { players, played } = match;
    this.own = range(played).filter(
      (index) => isHuman(players[this.moverOf(index)]) || !players.some(isHuman),
    );
  }

  moverOf(index: number): Seat {
    return this.match.states[index].turn ?? 0;
  }

  get known(): number {
    return this.remarks.filter(Boolean).length;
  }

  get ownMovesKnown(): boolean {
    return this.own.every((index) => this.remarks[index]);
  }

  /** The move to work on: the one in view, then the player's own. Going backwards lets a solver reuse its work. */
  nextUnknown(inView = this.remarks.length - 1): number | undefined {
    const candidates = [
      [inView, inView + 1, inView - 1],
      this.own.toReversed(),
      range(this.remarks.length).reverse(),
    ];
    return candidates.flat().find((index) => index in this.remarks && !this.remarks[index]);
  }

  async review(index: number): Promise<Remark<G>> {
    const { match } = this;
    const remark = await think(
      this.context.thinker,
      { ...match, played: index },
      'review',
      match.states[index],
      match.moves[index],
    );
    return (this.remarks[index] = remark);
  }

  /** The player's graded moves, the most decisive first: the largest loss, and of equal ones the latest. */
  get mistakes(): number[] {
    const loss = (index: number): number => this.remarks[index]?.loss ?? 0;
    return this.own.filter((index) => this.remarks[index]?.grade).sort((a, b) => loss(b) - loss(a) || b - a);
  }

  cardOf(seat: Seat): Card {
    const known = this.remarks.filter((remark, index) => remark && this.moverOf(index) === seat);
    const count = (grade: Grade | null): number => known.filter((remark) => remark?.grade === grade).length;
    const grades = Object.fromEntries(GRADES.map((grade) => [grade, count(grade)])) as Card['grades'];
    return { moves: known.length, sound: count(null), grades };
  }

  challengeAt(index: number): Challenge<G> {
    return mistakeChallenge(this.id, this.match.setup, writtenMoves({ ...this.match, played: index }));
  }

  /** Adds a finished game to the player's record, once its people's moves are reviewed, unless it is there already. */
  record(): void {
    const { context, match, own, playedAt } = this;
    if (playedAt === undefined || this.recorded || !this.ownMovesKnown) return;
    this.recorded = true;
    if (!isOver(match) || match.goal || own.length === 0 || !match.players.some(isHuman)) return;
    const { reviews } = recordOf(context);
    const { id, mistakes } = this;
    if (reviews.read().entries.some(({ game }) => game === id)) return;
    // A slip is too hard to see to make a fair puzzle.
    const at = mistakes.filter((index) => this.remarks[index]?.grade !== 'slip').slice(0, MISTAKES_KEPT);
    const { setup, moves } = toDocument(match);
    reviews.append({
      at: new Date(playedAt).toISOString(),
      game: id,
      moves: own.length,
      sound: own.length - mistakes.length,
      helped: wasHelped(match),
      mistakes: at.length > 0 ? { setup, moves: moves.slice(0, Math.max(...at)), at } : undefined,
    });
  }

  private get id(): number {
    return checksum(JSON.stringify([this.match.setup, this.match.seed, writtenMoves(this.match)]));
  }
}
