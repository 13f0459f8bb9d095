import { insist, orRefusal, Refusal, type Text } from '../basics';
import { DAY, haveAllMoved, isOver, MINUTE, openSession, sessionText, stateOf } from '../game';
import type { GameTypes, Seat } from '../game';
import type { Room } from '../online/room';
import { Runner } from '../runner';
import { countsMinutes, firstMoveTime } from './fairness';
import type { AnyMatch, StoredClubGame } from './store/games';
import { clubText as text } from './text';
import { GameTime, type ClubTime } from './time';

/** The longest that minutes wait for the players to be back, or for a move that the disk has refused. */
const LONGEST_HOLD_MS = 5 * MINUTE;
/** Within this time it is known whether a connection is dead. */
export const SILENCE_MS = 15_000;

const NO_CPU = { ask: () => Promise.reject(new Refusal(sessionText.notHere)) };

export interface GameHooks {
  /** Stores the change from `before` that a player has made, or rejects with a `Refusal`. */
  store(game: ClubGame, match: AnyMatch, before: AnyMatch): Promise<void>;
  makeRoom(runner: Runner<GameTypes>, players: readonly number[]): Room<GameTypes>;
  onError(error: unknown): void;
}

/** A game between two members that is in memory: its room, and its own time. A rematch goes on in the same one. */
export class ClubGame {
  /** Missing until someone comes or a clock runs, since most slow games are idle. */
  openRoom: Room<GameTypes> | undefined;
  private readonly time: GameTime;
  /** When the present turn began, by the game's time. */
  private turnBegan: number;
  /** The rest are by the club's time. This is when the game last began. */
  private beganAt: number;
  /** Set while the minutes wait for the players: from when they may run again, and from when they must. */
  private wait: { readonly from: number; readonly until: number } | undefined;
  /** Set if the disk has refused the present turn's move. */
  private refusedAt: number | undefined;

  constructor(
    /** The game as it is on disk. The room has it a moment later. */
    public stored: StoredClubGame,
    private readonly clubTime: ClubTime,
    private readonly hooks: GameHooks,
  ) {
    this.time = new GameTime(clubTime);
    this.beganAt = stored.changed;
    this.turnBegan = countsMinutes(stored.match) ? this.time.elapsed() : stored.changed;
    this.setTime();
    if (stored.match.clock && haveAllMoved(stored.match)) this.openRoom = this.makeRoom();
  }

  get room(): Room<GameTypes> {
    return (this.openRoom ??= this.makeRoom());
  }

  get match(): AnyMatch {
    return this.stored.match;
  }

  /** Whether it is a game with a clock of minutes that has begun and is not over. */
  get isLive(): boolean {
    return countsMinutes(this.match) && !this.stored.isWaiting && !isOver(this.match);
  }

  /** Whether a player who is missing may never have seen it begin: it has only just, or the club has been down since. */
  get mayBeUnseen(): boolean {
    const isRecent = this.wait !== undefined || this.clubTime.now() - this.beganAt <= SILENCE_MS;
    return isRecent && this.isLive && !haveAllMoved(this.match);
  }

  /** The seat that can move now, if any can. */
  get turn(): Seat | null {
    return this.stored.isWaiting ? null : stateOf(this.match).turn;
  }

  /** The milliseconds that the player to move has left, by their clock or for a first move. */
  get timeLeft(): number | undefined {
    const { match, turn } = this;
    if (turn === null) return undefined;
    if (haveAllMoved(match)) return match.clock && this.room.runner.matchNow.clock?.left[turn];
    return Math.max(0, this.turnBegan + firstMoveTime(match) - this.time.elapsed());
  }

  /** Why the clocks stand still, if the players cannot tell. */
  get standstill(): Text | undefined {
    if (isOver(this.match)) return undefined;
    return this.stored.isWaiting ? text.notBegun : this.wait && text.clocksWait;
  }

  /** Takes a change that is on disk. The room is told, unless the change has come from there. */
  update(next: StoredClubGame, isFromRoom: boolean): void {
    const before = this.stored;
    const hasBegun = before.isWaiting && !next.isWaiting;
    this.stored = next;
    this.refusedAt = undefined;
    if (!this.isLive) this.wait = undefined;
    this.setTime();
    if (hasBegun) this.beganAt = this.clubTime.now();
    if (hasBegun || next.match !== before.match) this.turnBegan = this.time.elapsed();
    if (next.isWaiting && !before.isWaiting) this.warn(text.notBegun);
    if (isFromRoom || next.match === before.match) return;
    const load = { type: 'load', session: openSession(next.match), seat: 0, at: 0 } as const;
    this.openRoom?.runner.submit(load).catch(this.hooks.onError);
  }

  /** Stops the minutes until both players are here, but for `atLeast` milliseconds. */
  waitForPlayers(atLeast = 0): void {
    const now = this.clubTime.now();
    if (this.isLive) this.wait = { from: now + atLeast, until: now + LONGEST_HOLD_MS };
    this.setTime();
  }

  /** Lets the minutes run again, if what they were waiting for has come or is too late. */
  checkWait(areBothHere: () => boolean): void {
    const { wait, refusedAt } = this;
    if (!this.isLive || (!wait && refusedAt === undefined)) return;
    const now = this.clubTime.now();
    if (wait && now >= (areBothHere() ? wait.from : wait.until)) this.wait = undefined;
    if (now - (refusedAt ?? now) >= LONGEST_HOLD_MS) this.refusedAt = undefined;
    if (this.setTime()) this.warn(text.clocksRun);
  }

  /**
   * To be called when the club can store again. A player whose move it has refused may have given up by now,
   * so in a slow game this returns the game with at least a day for that move.
   */
  inviteRefusedMove(): StoredClubGame | undefined {
    const { match, turn, stored } = this;
    if (this.refusedAt === undefined || turn === null) return undefined;
    this.warn(text.storesAgain);
    if (countsMinutes(match)) return undefined;
    const now = this.clubTime.now();
    const clock = match.clock && {
      left: match.clock.left.with(turn, Math.max(DAY, this.timeLeft ?? 0)),
      asOf: now,
    };
    return { ...stored, match: { ...match, clock: haveAllMoved(match) ? clock : match.clock }, changed: now };
  }

  private makeRoom(): Room<GameTypes> {
    const { hooks, time } = this;

    const save = (match: AnyMatch, before: AnyMatch): Promise<void> => this.save(match, before);
    const runner = new Runner(this.match, { thinker: NO_CPU, time, save, onError: hooks.onError });
    const room = hooks.makeRoom(runner, this.stored.players);
    runner.resume();
    return room;
  }

  private warn(reason: Text): void {
    this.openRoom?.tell({ type: 'warning', reason });
  }

  /** Stops or starts the game's minutes, and returns whether they run. */
  private setTime(): boolean {
    const isHeld = this.stored.isWaiting || this.wait || (this.isLive && this.refusedAt !== undefined);
    if (isHeld) this.time.stop();
    else this.time.start();
    return !isHeld;
  }

  /** A runner also saves when its date has jumped. The club's time never does, so each call is a player's or the clock's change. */
  private async save(match: AnyMatch, before: AnyMatch): Promise<void> {
    if (match === this.match) return;

    insist(!this.stored.isWaiting || match.played === before.played || isOver(before), text.notBegun);
    insist(match.end?.cause !== 'agreed' || haveAllMoved(match), text.tooEarlyToDraw);
    const failure = await orRefusal(this.hooks.store(this, match, before));
    if (!failure) return;
    // The player cannot know when the disk has room again, so their minutes wait for the move.
    if (!this.clubTime.canStore && match.played > before.played) this.refusedAt = this.clubTime.now();
    this.setTime();
    throw failure;
  }
}
