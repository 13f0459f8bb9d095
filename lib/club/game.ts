import { attempt, insist, Refusal, type Text } from '../basics';
import { haveAllMoved, isOver, openSession, runningSeat, sessionText, stateOf } from '../game';
import type { GameTypes, Seat } from '../game';
import { Room } from '../online/room';
import { Runner } from '../runner';
import { firstMoveTime, isLive } from './fairness';
import type { AnyMatch, StoredGame } from './store/games';
import type { Member } from './store/members';
import { clubText as text } from './text';
import { GameTime, type ClubTime } from './time';

/** The longest that minutes wait for the players to be back, or for a move that the disk has refused. */
const LONGEST_HOLD_MS = 5 * 60_000;

const NO_CPU = { ask: () => Promise.reject(new Refusal(sessionText.notHere)) };

export interface GameHooks {
  /** Stores what a player has done, or throws a `Refusal`. */
  store(game: ClubGame, match: AnyMatch): void;
  member(id: number): Member;
  onError(error: unknown): void;
}

/** A game between two members that is in memory: its room, and its own time. A rematch goes on in the same one. */
export class ClubGame {
  readonly room: Room<GameTypes>;
  private readonly time: GameTime;
  /** When the present turn began, by the game's time. */
  private turnBegan: number;
  /** Why the minutes stand still, and between which times of the club that may end. */
  private hold:
    { readonly for: 'players' | 'move'; readonly from: number; readonly until: number } | undefined;

  constructor(
    /** The game as it is on disk. The room has it a moment later. */
    public stored: StoredGame,
    private readonly clubTime: ClubTime,
    private readonly hooks: GameHooks,
  ) {
    const time = (this.time = new GameTime(clubTime));
    this.turnBegan = isLive(stored.match) ? time.elapsed() : stored.changed;
    if (stored.isWaiting) time.stop();
    const save = async (match: AnyMatch, before: AnyMatch): Promise<void> => this.save(match, before);
    const runner = new Runner(stored.match, { thinker: NO_CPU, time, save, onError: hooks.onError });
    this.room = new Room(runner, (seat) => !hooks.member(this.stored.players[seat]).isSilenced);
    this.room.isOrganiser = (seat) => hooks.member(this.stored.players[seat]).isOrganiser;
    runner.resume();
  }

  get match(): AnyMatch {
    return this.stored.match;
  }

  /** Whether it is a game with a clock of minutes that has begun and is not over. */
  get isLive(): boolean {
    return isLive(this.match) && !this.stored.isWaiting && !isOver(this.match);
  }

  /** The seat that can move now, if any can. */
  get turn(): Seat | null {
    return this.stored.isWaiting ? null : stateOf(this.match).turn;
  }

  /** The milliseconds that the player to move has left, by their clock or for a first move. */
  get timeLeft(): number | undefined {
    if (this.turn === null) return undefined;
    if (!haveAllMoved(this.match))
      return Math.max(0, this.turnBegan + firstMoveTime(this.match) - this.time.elapsed());
    const now = this.room.runner.matchNow;
    return now.clock?.left[runningSeat(now) ?? 0];
  }

  /** Why the clocks stand still, if they do. */
  get standstill(): Text | undefined {
    if (this.stored.isWaiting && !isOver(this.match)) return text.notBegun;
    return this.hold?.for === 'players' ? text.clocksWait : undefined;
  }

  /** Takes a change that is on disk. The room is told, unless the change has come from there. */
  update(next: StoredGame, isFromRoom: boolean): void {
    const before = this.stored;
    this.stored = next;
    const hasBegun = before.isWaiting && !next.isWaiting;
    if (hasBegun || this.hold?.for === 'move' || isOver(next.match)) this.release();
    if (next.match !== before.match) this.turnBegan = this.time.elapsed();
    if (isFromRoom || next.match === before.match) return;
    const load = { type: 'load', session: openSession(next.match), seat: 0, at: 0 } as const;
    this.room.runner.submit(load).catch(this.hooks.onError);
  }

  /** Stops the minutes until both players are here, but for `atLeast` milliseconds. */
  waitForPlayers(atLeast = 0): void {
    this.stop('players', atLeast);
  }

  /** Lets the minutes run again, if what they were waiting for has come. */
  checkHold(areBothHere: boolean): void {
    const { hold } = this;
    const now = this.clubTime.now();
    if (!hold || (now < hold.until && !(hold.for === 'players' && areBothHere && now >= hold.from))) return;
    this.release();
    this.room.tell({ type: 'warning', reason: text.clocksRun });
  }

  /** To be called when the club can store again. */
  inviteRefusedMove(): void {
    if (this.hold?.for === 'move') this.room.tell({ type: 'warning', reason: text.storesAgain });
  }

  private stop(reason: 'players' | 'move', atLeast = 0): void {
    if (!this.isLive) return;
    const now = this.clubTime.now();
    this.hold = { for: reason, from: now + atLeast, until: now + LONGEST_HOLD_MS };
    this.time.stop();
  }

  private release(): void {
    this.hold = undefined;
    this.time.start();
  }

  private save(match: AnyMatch, before: AnyMatch): void {
    if (match === this.match) return;
    // The club itself has changed the game, and the room has not heard yet.
    insist(before === this.match, sessionText.tooLate);
    insist(!this.stored.isWaiting || match.played === before.played || isOver(before), text.notBegun);
    const failure = attempt(() => this.hooks.store(this, match));
    if (!failure) return;
    // The player cannot know when the disk has room again, so their minutes wait for the move.
    if (!this.clubTime.canStore && !this.hold) this.stop('move');
    throw failure;
  }
}
