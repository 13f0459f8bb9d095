import { attempt, insist, Listeners, Refusal } from '../basics';
import { haveAllMoved, isOver, sessionText, type End, type Seat } from '../game';
import type { ClubChat } from './chat/chat';
import { countsMinutes, endWithout } from './fairness';
import { ClubGame, SILENCE_MS, type GameHooks } from './game';
import { CLUB_LIMITS } from './limits';
import type { Presences } from './presences';
import { withNames, type AnyMatch, type StoredClubGame } from './store/games';
import type { Store } from './store/store';
import { clubText as text } from './text';
import { TICK_MS, type ClubTime, type TimeNews } from './time';

/** A game of an arena or a league begins no sooner than this after a player has come, or has finished another. */
const REST_MS = 5000;

/** The most games that begin or are called off at one tick, so that a large tournament holds up no move. */
const CHANGES_IN_A_TICK = 10;

/** The games between members: all the unfinished ones, and each finished one that someone is looking at. */
export class ClubGames {
  /** By their IDs, from the oldest. */
  readonly unfinished = new Map<string, ClubGame>();
  /** Told when a tournament's game has been made, or has got its result. */
  readonly tournamentGames = new Listeners<{ tournament: number; id: string }>();
  private readonly finished = new Map<string, ClubGame>();
  private readonly byMember = new Map<number, Set<ClubGame>>();
  /** The club's time from which each member may be given a waiting game. */
  private readonly restedAt = new Map<number, number>();
  private readonly idle = new Set<number>();
  private readonly hooks: GameHooks;
  private ticker: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly present: Presences,
    private readonly time: ClubTime,
    chat: ClubChat,
    private readonly log: (problem: unknown) => void,
  ) {
    this.hooks = {
      store: (game, match, before) => this.storeFromRoom(game, match, before),
      makeRoom: (runner, players) => chat.roomFor(runner, players),
      onError: log,
    };
    time.news.add((news) => this.hear(news));
  }

  start(): void {
    for (const id of this.store.games.unfinishedIds) {
      const stored = attempt(() => this.store.games.read(id));
      if (stored instanceof Refusal) this.log(`game ${id}: ${stored.message}`);
      else this.list(new ClubGame(stored, this.time, this.hooks)).waitForPlayers();
    }
    this.ticker = setInterval(() => this.tick(), TICK_MS).unref();
  }

  /** A member's unfinished games. */
  of(member: number): ClubGame[] {
    return [...(this.byMember.get(member) ?? [])];
  }

  liveGameOf(member: number): ClubGame | undefined {
    return this.of(member).find(({ isLive }) => isLive);
  }

  /** Throws a `Refusal` if there is no such game. */
  get(id: string): ClubGame {
    const known = this.unfinished.get(id) ?? this.finished.get(id);
    return known ?? this.list(new ClubGame(this.store.games.read(id), this.time, this.hooks));
  }

  /** Adds a game, and returns its ID. A tournament's live game begins at once, so its players must be here and free. */
  add(
    unnumbered: AnyMatch,
    players: readonly number[],
    place?: Pick<StoredClubGame, 'tournament' | 'round'>,
  ): string {
    if (!place) this.checkNewGame(unnumbered, players);
    const match = { ...unnumbered, id: this.store.games.newId() };
    // This is told first, so that the players' screens are not drawn twice.
    if (place && countsMinutes(match)) this.store.db.afterCommit(() => this.tellBegun(match.id, players));
    this.write(undefined, { match, players, ...place, changed: this.time.now() });
    return match.id;
  }

  callOff(game: ClubGame): void {
    this.end(game, { cause: 'aborted' });
  }

  /** Gives the games in memory the present names of their players. */
  rename(member: number): void {
    for (const game of [...this.of(member), ...this.finished.values()]) {
      const { match, players } = game.stored;
      const names = players.map((id) => this.store.members.get(id).name);
      if (players.includes(member)) game.update({ ...game.stored, match: withNames(match, names) }, false);
    }
  }

  /** Ends a game off the board, as `seat` does not play on. */
  endWithout(game: ClubGame, seat: Seat, cause?: 'time'): void {
    this.end(game, endWithout(game.stored, seat, cause));
  }

  /** Takes a tournament's unfinished games out of it. Those that have begun go on, and the others are called off. */
  endTournament(id: number): void {
    for (const game of [...this.unfinished.values()].filter(({ stored }) => stored.tournament === id)) {
      const goesOn = game.match.played > 0 || game.isLive;
      const next = goesOn
        ? { ...game.stored, tournament: undefined }
        : this.ended(game, { cause: 'aborted' });
      this.store.games.write(next);
      this.store.db.afterCommit(() => this.update(game, next, false));
    }
    // Any that are left could not be read.
    this.store.games.abortUnfinished(id);
  }

  /** To be called when a member comes. */
  letRest(member: number): void {
    this.restedAt.set(member, this.time.now() + REST_MS);
    this.idle.delete(member);
  }

  /** To be called when a member does anything in the lobby, or opens a game. */
  noteActive(member: number): void {
    if (!this.isIdle(member)) return;
    this.letRest(member);
    this.present.changedFor(member);
  }

  /** Whether a member has missed the first move of a live game, and has done nothing since. */
  isIdle(member: number): boolean {
    return this.idle.has(member);
  }

  /** Whether a member can be given a live game now. */
  isFree(member: number): boolean {
    return (
      this.present.has(member) &&
      !this.isIdle(member) &&
      this.freeFor(member) >= 0 &&
      !this.liveGameOf(member)
    );
  }

  /** The milliseconds since a member's rest has ended. */
  freeFor(member: number): number {
    const now = this.time.now();
    return now - (this.restedAt.get(member) ?? now);
  }

  async close(): Promise<void> {
    clearInterval(this.ticker);
    const runners = [...this.unfinished.values(), ...this.finished.values()].flatMap(
      ({ openRoom }) => openRoom?.runner ?? [],
    );
    for (const runner of runners) runner.pause();
    await Promise.all(runners.map((runner) => runner.settled()));
  }

  /** A rematch would make its players miss their next game of a live tournament. */
  allowsRematch({ stored: { tournament, match } }: ClubGame): boolean {
    return (
      !tournament || !countsMinutes(match) || this.store.tournaments.list(tournament)[0].status === 'over'
    );
  }

  /** The store is asked, since one action may reach a game twice before memory has changed. */
  private end(game: ClubGame, end: End): void {
    if (this.store.games.isUnfinished(game.match.id)) this.write(game, this.ended(game, end));
  }

  private ended({ stored }: ClubGame, end: End): StoredClubGame {
    return { ...stored, match: { ...stored.match, end }, changed: this.time.now() };
  }

  private checkNewGame(match: AnyMatch, players: readonly number[]): void {
    insist(this.unfinished.size < CLUB_LIMITS.games, text.tooManyGames(CLUB_LIMITS.games));
    for (const member of players) {
      const { name, isRemoved } = this.store.members.get(member);
      insist(!isRemoved, text.noSuchMember(name));
      const own = this.of(member).filter(({ stored }) => !stored.tournament);
      insist(own.length < CLUB_LIMITS.gamesOfMember, text.memberHasTooMany(name, CLUB_LIMITS.gamesOfMember));
      if (!countsMinutes(match)) continue;
      insist(this.present.has(member), text.mustBeHere(name));
      insist(!this.liveGameOf(member), text.inLiveGame(name));
    }
  }

  private async storeFromRoom(game: ClubGame, match: AnyMatch, before: AnyMatch): Promise<void> {
    let isCurrent = false;
    // The club itself may have changed the game, before the room has heard of it.
    const store = (): unknown => (isCurrent = game.match === before) && this.writeFromRoom(game, match);
    // An ending or a rematch changes what other actions may do, so it has a transaction of its own.
    if (isOver(match) || isOver(before)) store();
    else await this.store.db.together(store);
    insist(isCurrent, sessionText.tooLate);
  }

  private writeFromRoom(game: ClubGame, match: AnyMatch): void {
    const { players } = game.stored;
    const isRematch = match.id !== game.match.id;
    if (isRematch) {
      insist(this.allowsRematch(game), text.noRematchNow);
      insist(!this.store.games.has(match.id), text.rematchPlayed(match.id));
      this.checkNewGame(match, players);
    }
    this.write(game, { ...(isRematch ? { players } : game.stored), match, changed: this.time.now() }, true);
    if (isRematch && game.isLive)
      this.tellBegun(
        match.id,
        players.filter((_, seat) => !game.room.isPresent(seat as Seat)),
      );
  }

  /** One transaction holds the change, and at the end of a game its result, ratings and notices. */
  private write(game: ClubGame | undefined, next: StoredClubGame, isFromRoom = false): void {
    const { store } = this;
    store.db.transaction(() => {
      store.games.write(next);
      store.db.afterCommit(() => this.update(game, next, isFromRoom));
      if (isOver(next.match)) store.notices.addEnding(next);
    });
  }

  private update(known: ClubGame | undefined, next: StoredClubGame, isFromRoom: boolean): void {
    const before = known?.stored;
    if (known?.isLive && isOver(next.match)) for (const member of next.players) this.letRest(member);
    if (before && before.match.id !== next.match.id) this.finished.delete(before.match.id);
    known?.update(next, isFromRoom);
    this.list(known ?? new ClubGame(next, this.time, this.hooks));
    const { tournament, match } = next;
    if (tournament && (!before || isOver(match))) this.tournamentGames.tell({ tournament, id: match.id });
    this.present.changedFor(...next.players);
    // Others see a game from its first move to its end, and nothing of the moves between.
    if (before?.match.id !== next.match.id || !haveAllMoved(next.match) || isOver(next.match))
      this.present.lobbyChanged();
  }

  private list(game: ClubGame): ClubGame {
    const { match, players } = game.stored;
    const isFinished = isOver(match);
    if (isFinished) this.unfinished.delete(match.id);
    (isFinished ? this.finished : this.unfinished).set(match.id, game);
    for (const member of players) {
      const own = this.byMember.get(member) ?? new Set();
      this.byMember.set(member, own);
      if (isFinished) own.delete(game);
      else own.add(game);
    }
    return game;
  }

  private hear(news: TimeNews): void {
    if (news === 'cannot-store')
      this.log('the disk takes no more writes: moves are refused, and the clocks stand still');
    if (news === 'stores-again') this.log('the disk takes writes again');
    for (const game of this.unfinished.values())
      if (news === 'was-suspended') game.waitForPlayers(SILENCE_MS);
      else if (news === 'stores-again') {
        const extended = game.inviteRefusedMove();
        if (extended) attempt(() => this.write(game, extended));
      }
  }

  private tick(): void {
    this.time.tick();
    for (const [id, { openRoom }] of this.finished)
      if (!openRoom?.visits.size && !openRoom?.runner.isBusy) this.finished.delete(id);
    let changes = 0;
    for (const game of this.unfinished.values()) {
      const change = this.time.canStore && changes < CHANGES_IN_A_TICK && this.dueChange(game);
      if (!change) continue;
      changes++;
      attempt(change);
    }
  }

  /** What the club itself must now do to a game, if anything. */
  private dueChange(game: ClubGame): (() => void) | false {
    const { players, isWaiting, tournament, round } = game.stored;
    const areBothHere = (): boolean => players.every((member) => this.present.has(member));
    if (isWaiting) return players.every((member) => this.isFree(member)) && (() => this.begin(game));
    // A league has no rounds, so its game can wait for another day.
    if (tournament && !round && game.mayBeUnseen && !areBothHere())
      return () => this.write(game, { ...game.stored, isWaiting: true });
    game.checkWait(areBothHere);
    return !haveAllMoved(game.match) && game.timeLeft === 0 && (() => this.endLate(game));
  }

  private begin(game: ClubGame): void {
    this.write(game, { ...game.stored, isWaiting: false, changed: this.time.now() });
    this.tellBegun(game.match.id, game.stored.players);
  }

  private tellBegun(id: string, members: readonly number[]): void {
    for (const member of members) this.present.tellSoon(member, { type: 'began', id, isOpened: false });
  }

  private endLate(game: ClubGame): void {
    const { players, match } = game.stored;
    const seat = game.turn ?? 0;
    // Nobody wins a live game by staying away from it.
    if (game.isLive && match.played === 0 && !this.present.has(players[1 - seat])) this.callOff(game);
    else this.endWithout(game, seat, 'time');
    // Someone who has walked away, or is busy with other things, must not forfeit one game after another.
    if (countsMinutes(game.match)) this.idle.add(players[seat]);
  }
}
