import { attempt, insist } from '../../basics';
import { haveAllMoved, MINUTE, SECOND, type GameTypes, type Seat, type Terms } from '../../game';
import type { ClubGames } from '../games';
import type { Presences } from '../presences';
import type { AnyMatch } from '../store/games';
import type { Store } from '../store/store';
import type { Entrant, Stage } from '../store/tournaments';
import { TICK_MS, type ClubTime } from '../time';
import { pairArena, pairLeague, pairSwiss, type Round } from './pairing';
import { tournamentText as text } from './text';
import { isSettled, Tournament, type Row } from './tournament';

const SWISS = {
  pauseMs: 10 * SECOND,
  /** How long a round waits for those who have just lost their connection, or are in another live game. */
  waitMs: { forSome: MINUTE, forMost: 5 * MINUTE },
  /** A Swiss that everyone has gone home from ends after this long. */
  desertedMs: 15 * MINUTE,
};
/** While others of an arena may become free, two who have just met wait this long for someone else. */
const REPEAT_AFTER_MS = 30 * SECOND;
/** A slow league gives each player this many games at a time. */
const LEAGUE_GAMES = 10;
/** An arena or a league makes no more at once, so as to hold up no move. */
const GAMES_IN_A_TICK = 15;
const FINISHED_KEPT = 10;

/** Makes games of one kind between members. */
type MatchMaker = (
  game: string,
  terms: Terms<GameTypes>,
  by: number,
) => (players: readonly number[]) => AnyMatch;

/** Runs the tournaments: it makes each game when its time has come, and ends a tournament when none is left. */
export class Director {
  /** By their IDs, from the oldest. */
  readonly unfinished = new Map<number, Tournament>();
  private readonly finished = new Map<number, Tournament>();
  /** For each Swiss whose pause is over, since when two of its players have been here. A restart begins that wait anew. */
  private readonly readySince = new Map<number, number>();
  /** A Swiss's next round, and the players for whom it was paired. */
  private readonly planned = new WeakMap<Tournament, { players: string; next?: Round }>();
  /** The leagues that have not changed since their games were made. */
  private readonly paired = new WeakSet<Tournament>();
  private readonly startedAt: number;
  private ticker: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    private readonly games: ClubGames,
    private readonly present: Presences,
    private readonly time: ClubTime,
    private readonly matchMaker: MatchMaker,
  ) {
    this.startedAt = time.now();
    games.tournamentGames.add(({ tournament, id }) => this.readGame(tournament, id));
  }

  start(): void {
    for (const { id } of this.store.tournaments.list('unfinished').reverse()) this.get(id);
    this.ticker = setInterval(() => this.tick(), TICK_MS).unref();
  }

  close(): void {
    clearInterval(this.ticker);
  }

  /** Throws a `Refusal` if there is no such tournament. */
  get(id: number | string): Tournament {
    const number = Number(id);
    const known = this.unfinished.get(number) ?? this.finished.get(number);
    insist(
      known || (/^\d{1,9}$/.test(String(id)) && this.store.tournaments.list(number)[0]),
      text.noSuchTournament(String(id)),
    );
    return known ?? this.read(number);
  }

  /** The milliseconds until an arena ends, or the pause of a Swiss. */
  timeLeft({ stored: { due } }: Tournament): number {
    return Math.max(0, (due ?? 0) - this.time.now());
  }

  /** Those for whom the next round of a Swiss waits, and for how many more milliseconds at most. */
  awaited(tournament: Tournament): { missing: Row[]; left: number } {
    const { id, round } = tournament.stored;
    const expected = tournament.players.filter(({ member, meetings, bye }) => {
      const wasInRound = round > 0 && (bye === round || meetings.at(-1)?.game.round === round);
      return tournament.isLive && !this.games.isIdle(member) && (wasInRound || this.present.has(member));
    });
    const missing = expected.filter(
      ({ member }) => !this.present.has(member) || this.games.liveGameOf(member),
    );
    const waited = this.time.now() - (this.readySince.get(id) ?? Infinity);
    const longest = SWISS.waitMs[2 * missing.length < expected.length ? 'forSome' : 'forMost'];
    return { missing, left: missing.length > 0 ? longest - waited : 0 };
  }

  /** The next round of a Swiss waits for nobody. */
  stopWaiting(id: number): void {
    this.readySince.set(id, -Infinity);
  }

  /** Stores a change of one tournament in the open transaction, and tells its players once that is on disk. */
  change(id: number, stage: Partial<Stage> = {}): void {
    const { db, tournaments } = this.store;
    db.transaction(() => {
      tournaments.set(id, stage);
      // A kill sets the club's time back to when it was last stored, which would lengthen the wait.
      if (stage.due) this.time.store();
      db.afterCommit(() => {
        const before = this.unfinished.get(id);
        const { entrants } = this.read(id, stage.status === 'over' ? undefined : before?.games);
        if (Object.keys(stage).length > 0) this.present.changedFor(...entrants.map(({ member }) => member));
        this.present.lobbyChanged();
      });
    });
  }

  /** Sets what a tournament waits for to so many milliseconds from now. */
  setDue(id: number, fromNow: number, more: Partial<Stage> = {}): void {
    this.change(id, { due: this.time.now() + Math.round(fromNow), ...more });
  }

  /** Whoever goes forfeits a game in which not both have moved. If an organiser takes them out of a league, it is dropped. */
  setEntrant({ id, stored }: Tournament, member: number, status: Entrant['status']): void {
    const { store, games } = this;
    store.tournaments.setEntrant(id, member, status, store.standings.of(stored.game, member).rating);
    for (const game of status === 'in' ? [] : games.of(member)) {
      if (game.stored.tournament !== id || haveAllMoved(game.match)) continue;
      if (stored.format === 'league' && status === 'withdrawn') games.callOff(game);
      else games.endWithout(game, game.stored.players.indexOf(member) as Seat);
    }
    store.db.afterCommit(() => this.present.changedFor(member));
  }

  /** Its players are told, and whoever else is here. */
  end({ id, table, stored, unfinished, games: all }: Tournament): void {
    const { store, games, present } = this;
    const told = new Set([...table, ...present.all].map(({ member }) => member));
    store.db.transaction(() => {
      games.endTournament(id);
      // A round of which no game counts gives no bye either.
      const hasResult = [...all.values()].some(
        ({ round, winner }) => round === stored.round && winner !== undefined,
      );
      if (unfinished.length > 0 && !hasResult) store.tournaments.dropBye(id, stored.round);
      this.change(id, { status: 'over', due: null });
      if (stored.status === 'open') return;
      for (const member of told) store.notices.add(member, { tournamentEnded: String(id) });
      store.db.afterCommit(() => present.changedFor(...told));
    });
  }

  /** Does whatever is due in a running tournament. */
  advance(tournament: Tournament): void {
    const { status, format } = tournament.stored;
    if (status !== 'running') return;
    if (format === 'swiss') this.advanceSwiss(tournament);
    else if (format === 'arena') this.advanceArena(tournament);
    else this.advanceLeague(tournament);
  }

  private tick(): void {
    if (!this.time.canStore) return;
    for (const id of [...this.unfinished.keys()]) attempt(() => this.advance(this.get(id)));
  }

  private advanceSwiss(tournament: Tournament): void {
    const { id, round, length, due, pause } = tournament.stored;
    if (tournament.unfinished.length > 0) return;
    if (round >= length) return this.end(tournament);
    if (due === null) this.readySince.delete(id);
    if (due === null) return this.setDue(id, SWISS.pauseMs + pause, { pause: 0 });
    const { isLive } = tournament;
    const now = this.time.now();
    const here = tournament.players.filter(({ member }) => !isLive || this.isHere(member));
    if (now < due || here.length < 2) {
      this.readySince.delete(id);
      const isDeserted =
        tournament.players.length < 2 || now >= Math.max(due, this.startedAt) + SWISS.desertedMs;
      return round > 0 && isDeserted ? this.end(tournament) : undefined;
    }
    if (!this.readySince.has(id)) this.readySince.set(id, now);
    if (this.awaited(tournament).left > 0) return;
    const free = here.filter(({ member }) => !isLive || !this.games.liveGameOf(member));
    const players = free.map(({ member }) => member).join();
    if (this.planned.get(tournament)?.players !== players) {
      this.planned.set(tournament, { players, next: pairSwiss(free, length - round - 1) });
      // Pairing a large round takes as long as storing it, so the moves that have come meanwhile go in between.
      if (free.length > 2 * GAMES_IN_A_TICK) return;
    }
    const next = this.planned.get(tournament)?.next;
    if (next) this.play(tournament, next, round + 1);
    else if (free.length === here.length) this.end(tournament);
  }

  private advanceArena(tournament: Tournament): void {
    const isPlaying = tournament.unfinished.length > 0;
    if (this.timeLeft(tournament) === 0) return isPlaying ? undefined : this.end(tournament);
    const free = this.freeIn(tournament).map((row) => ({
      ...row,
      waited: this.games.freeFor(row.member) / SECOND,
    }));
    const others = tournament.players.filter(({ member }) => this.isHere(member)).length - free.length;
    const mayRepeat = others === 0 || free.every(({ waited }) => waited * SECOND >= REPEAT_AFTER_MS);
    this.play(tournament, pairArena(free.slice(0, 2 * GAMES_IN_A_TICK), mayRepeat), 1);
  }

  private advanceLeague(tournament: Tournament): void {
    const { isLive, players, unfinished, stored } = tournament;
    const free = isLive ? this.freeIn(tournament) : [];
    if (this.paired.has(tournament) && free.length < 2) return;
    const pair = (rows: readonly Row[], most: number): Round =>
      pairLeague(
        (stored.terms ? rows : []).map((row) => ({
          ...row,
          meetings: row.meetings.filter(isSettled),
          room: most - (isLive ? 0 : row.meetings.filter(({ game }) => !game.isOver).length),
        })),
      );
    if (unfinished.length === 0 && pair(players, 1).pairs.length === 0) return this.end(tournament);
    const { pairs } = isLive ? pair(free, 1) : pair(players, LEAGUE_GAMES);
    this.play(tournament, { pairs: pairs.slice(0, GAMES_IN_A_TICK) });
    this.paired.add(tournament);
  }

  private isHere(member: number): boolean {
    return this.present.has(member) && !this.games.isIdle(member);
  }

  /** Whoever is in a live Swiss is left alone, so as not to miss its next round. */
  private freeIn({ players }: Tournament): Row[] {
    const swisses = [...this.unfinished.values()].filter(
      ({ isLive, stored }) => isLive && stored.format === 'swiss' && stored.status === 'running',
    );
    return players.filter(
      ({ member }) => this.games.isFree(member) && !swisses.some((one) => one.has(member)),
    );
  }

  private play({ id, stored }: Tournament, { pairs, bye }: Round, round?: number): void {
    const { store, games } = this;
    if (pairs.length === 0 || !stored.terms) return;
    const make = this.matchMaker(stored.game, { ...stored.terms, starter: 0, fair: true }, pairs[0][0]);
    store.db.transaction(() => {
      for (const players of pairs) games.add(make(players), players, { tournament: id, round });
      if (stored.format !== 'swiss' || !round) return;
      if (bye) store.tournaments.setBye(id, bye, round);
      this.change(id, { round, due: null });
    });
  }

  private read(id: number, knownGames?: Tournament['games']): Tournament {
    const { tournaments } = this.store;
    const games = knownGames ?? new Map(tournaments.games('tournament', id).map((game) => [game.id, game]));
    return this.keep(new Tournament(tournaments.list(id)[0], tournaments.entrants(id), games));
  }

  private readGame(id: number, game: string): void {
    const known = this.unfinished.get(id) ?? this.finished.get(id);
    if (!known) return;
    known.games.set(game, this.store.tournaments.games('id', game)[0]);
    this.keep(new Tournament(known.stored, known.entrants, known.games));
  }

  private keep(tournament: Tournament): Tournament {
    const { id, status } = tournament.stored;
    if (status === 'over') this.unfinished.delete(id);
    if (status === 'over' && this.finished.size >= FINISHED_KEPT) this.finished.clear();
    (status === 'over' ? this.finished : this.unfinished).set(id, tournament);
    return tournament;
  }
}
