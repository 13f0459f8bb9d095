import type { Wording } from '../basics';
import { CLUB_LIMITS } from './limits';
import { clubText as text } from './text';

export interface LobbyLine {
  readonly name: string;
  readonly words: string;
  readonly isOrganiser: boolean;
}

/** What a member who is here is doing. */
export type Activity = 'free' | 'playing' | 'watching' | 'practising';

export type ClubNews =
  /** Something that the lobby shows has changed. */
  | { readonly type: 'lobby' }
  /** The member's own games, challenges or notices have. */
  | { readonly type: 'own' }
  | ({ readonly type: 'said' } & LobbyLine)
  | { readonly type: 'announced'; readonly words: string }
  /** A game of the member's has begun. The first of their connections that is free sets `isOpened`, and opens it. */
  | { readonly type: 'began'; readonly id: string; isOpened: boolean };

/** One member's connection, as the club sees it. */
export interface Presence {
  readonly member: number;
  /** Returns whether the news gave it work, such as a frame to draw. */
  hear(news: ClubNews): boolean;
  end(farewell: Wording, status: number): void;
}

/** A change to the lobby is told after this long, so that a burst of changes makes one notice. */
const LOBBY_DELAY_MS = 200;
/** The pause after each connection that shows the lobby, so that a full lobby holds up no move. */
const LOBBY_PAUSE_MS = 2;
/** The same for news of a member's own. A new round opens hundreds of boards, each of which is a whole frame. */
const OWN_PAUSE_MS = 4;

/** With more members waiting for their own news, the lobby's waits. */
const BACKLOG = 20;

/** Who is here, and how news reaches them. */
export class Presences {
  readonly all = new Set<Presence>();
  /** Grows with each change to the lobby, so that what is worked out for one member can be kept for the next. */
  lobbyVersion = 0;
  private readonly byMember = new Map<number, Presence[]>();
  private readonly changedMembers = new Set<number>();
  private readonly activities = new Map<number, Activity>();
  private readonly pending: { readonly member: number; readonly news: ClubNews }[] = [];
  private isTellingPending = false;
  private isTellingLobby = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  has(member: number): boolean {
    return this.byMember.has(member);
  }

  /** Missing for a member who is away. */
  activityOf(member: number): Activity | undefined {
    return this.has(member) ? (this.activities.get(member) ?? 'free') : undefined;
  }

  setActivity(member: number, activity: Activity): void {
    if (this.activityOf(member) === activity) return;
    this.activities.set(member, activity);
    this.lobbyChanged();
  }

  /** Registers a connection, and returns the function that removes it. */
  add(presence: Presence): () => void {
    const { member } = presence;
    // Over the limit, drop the oldest connection and not the new one: the oldest may be dead.
    for (const old of this.of(member).slice(0, 1 - CLUB_LIMITS.connectionsOfMember))
      old.end(text.tooManyConnections, 1);
    this.byMember.set(member, [...this.of(member), presence]);
    this.all.add(presence);
    this.lobbyChanged();
    return () => {
      if (!this.all.has(presence)) return;
      const others = this.of(member).filter((other) => other !== presence);
      if (others.length > 0) this.byMember.set(member, others);
      else for (const known of [this.byMember, this.activities]) known.delete(member);
      this.all.delete(presence);
      this.lobbyChanged();
    };
  }

  disconnect(member: number, farewell: Wording): void {
    for (const presence of this.of(member)) presence.end(farewell, 1);
  }

  /** The newest connection hears first, since an older one may be dead. Returns whether any had work to do. */
  tell(member: number, news: ClubNews): boolean {
    return this.of(member)
      .toReversed()
      .map((presence) => this.deliver(presence, news))
      .includes(true);
  }

  /** Tells the member after the present action, and after any who are waiting to be told. */
  tellSoon(member: number, news: ClubNews): void {
    this.pending.push({ member, news });
    if (!this.isTellingPending) setImmediate(() => this.tellPending());
    this.isTellingPending = true;
  }

  /** Tells each of them once, after the present action, however much it has changed. */
  changedFor(...members: number[]): void {
    for (const member of members) {
      if (this.changedMembers.has(member) || !this.has(member)) continue;
      this.changedMembers.add(member);
      this.tellSoon(member, { type: 'own' });
    }
  }

  lobbyChanged(): void {
    this.lobbyVersion++;
    if (this.isTellingLobby) return;
    this.isTellingLobby = true;
    setTimeout(() => this.tellLobby([...this.all], this.lobbyVersion), LOBBY_DELAY_MS).unref();
  }

  private tellPending(): void {
    for (let next; (next = this.pending.shift());) {
      if (next.news.type === 'own') this.changedMembers.delete(next.member);
      if (this.tell(next.member, next.news) && this.pending.length > 0)
        return void setTimeout(() => this.tellPending(), OWN_PAUSE_MS).unref();
    }
    this.isTellingPending = false;
  }

  private tellLobby(rest: Presence[], version: number): void {
    // Members' own news goes first.
    if (this.pending.length > BACKLOG)
      return void setTimeout(() => this.tellLobby(rest, version), LOBBY_DELAY_MS).unref();
    for (let presence; (presence = rest.pop());)
      if (this.all.has(presence) && this.deliver(presence, { type: 'lobby' }))
        return void setTimeout(() => this.tellLobby(rest, version), LOBBY_PAUSE_MS).unref();
    this.isTellingLobby = false;
    if (version !== this.lobbyVersion) this.lobbyChanged();
  }

  private of(member: number): Presence[] {
    return this.byMember.get(member) ?? [];
  }

  private deliver(presence: Presence, news: ClubNews): boolean {
    try {
      return presence.hear(news);
    } catch (error) {
      this.onError(error);
      return false;
    }
  }
}
