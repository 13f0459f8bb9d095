import type { RunningGame } from '../app';
import { attempt, insist, join, type Text } from '../basics';
import { countsDays, haveAllMoved, isOver, sessionText } from '../game';
import type { GameTypes, Seat, Terms } from '../game';
import { LIMITS } from '../online/limits';
import { netText } from '../online/link/text';
import type { Club } from './club';
import { describeChallenge, type LobbyGame } from './describe';
import type { ClubGame } from './game';
import { Organiser } from './organiser';
import type { Activity } from './presences';
import { ANYONE, type Challenge } from './store/challenges';
import type { Member } from './store/members';
import type { Notice } from './store/notices';
import { clubText as text } from './text';
import type { Tournament } from './tournaments/tournament';

const NOTICES_KEPT = 100;

/** What the lobby needs to know of the member's connection. */
export interface Connection {
  /** The round trip, in milliseconds. */
  delay(): number;
  /** Whether all that was written so far has reached the member. */
  delivered(): Promise<boolean>;
}

const listed = (game: ClubGame, member?: number): LobbyGame => ({
  id: game.match.id,
  game: game.match.rules.id,
  players: game.match.players.map(({ name }) => name),
  yourTurn: game.turn !== null && game.stored.players[game.turn] === member,
  tournament: game.stored.tournament,
  hasMoves: game.match.played > 0,
  isLive: game.isLive,
  isWaiting: game.stored.isWaiting === true,
  timeLeft: member === undefined ? undefined : game.timeLeft,
});

const byUrgency = (a: LobbyGame, b: LobbyGame): number =>
  Number(b.isLive) - Number(a.isLive) ||
  Number(b.yourTurn) - Number(a.yourTurn) ||
  (a.timeLeft ?? Number.MAX_VALUE) - (b.timeLeft ?? Number.MAX_VALUE);

/** What one connection sees and does in the club, on the full screen and in line mode alike. Each action may throw a `Refusal`. */
export class Lobby {
  /** The terms that this connection was last shown, for each challenger. */
  private readonly shownTerms = new Map<number, string>();
  private lastNotice = 0;
  /** The latest notices that this connection has had, from the oldest. */
  notices: readonly Notice[] = [];

  constructor(
    readonly club: Club,
    readonly id: number,
    private readonly connection: Connection = { delay: () => 0, delivered: async () => true },
  ) {}

  get member(): Member {
    return this.club.store.members.get(this.id);
  }

  get name(): string {
    return this.member.name;
  }

  /** Throws a `Refusal` unless the member is one. */
  get organiser(): Organiser {
    return new Organiser(this.club, this.id);
  }

  get members(): readonly { name: string; online: boolean; doing?: Activity; program?: true }[] {
    const { club } = this;
    return club.forAll('members', () =>
      club.store.members.active.map(({ id, name, isProgram }) => {
        const doing = club.activityOf(id);
        return { name, online: doing !== undefined, doing, program: isProgram || undefined };
      }),
    );
  }

  get here(): readonly string[] {
    return this.club.forAll('here', () => this.members.flatMap(({ name, online }) => (online ? name : [])));
  }

  /** The unfinished ones that the member is in, the running ones first, and then those that they can join. */
  get tournaments(): Tournament[] {
    const order = (one: Tournament): number =>
      one.has(this.id) ? Number(one.stored.status === 'open') - Number(one.isLive) / 2 : 2;
    return [...this.club.director.unfinished.values()].sort((a, b) => order(a) - order(b));
  }

  /** The challenges to anyone that this member can take now. A challenge to the member hides its challenger's. */
  get seeks(): Challenge[] {
    const { club, id } = this;
    const open = club.forAll('seeks', () =>
      club.store.challenges
        .of(ANYONE)
        .filter(
          ({ from, terms: { timeControl } }) =>
            !timeControl ||
            countsDays(timeControl) ||
            (club.present.has(from) && !club.games.liveGameOf(from)),
        ),
    );
    const challengers = open.length > 0 ? this.received.map(({ from }) => from) : [];
    return open.filter(
      ({ from }) => from !== id && !challengers.includes(from) && club.chat.allowsContact(from, id),
    );
  }

  get received(): Challenge[] {
    return this.club.store.challenges.of(this.id).filter(({ to }) => to === this.id);
  }

  get sent(): Challenge[] {
    return this.club.store.challenges.of(this.id).filter(({ from }) => from === this.id);
  }

  /** The member's unfinished games, the most urgent first. */
  get ownGames(): LobbyGame[] {
    return this.club.games
      .of(this.id)
      .map((game) => listed(game, this.id))
      .sort(byUrgency);
  }

  /** In the member's live game if there is one, and else in any. */
  get isOwnTurn(): boolean {
    const { games } = this.club;
    const live = games.liveGameOf(this.id);
    return (live ? [live] : games.of(this.id)).some((game) => listed(game, this.id).yourTurn);
  }

  /** The unfinished games, the live ones first. */
  get allGames(): readonly LobbyGame[] {
    const { club } = this;
    return club.forAll('games', () =>
      [...club.games.unfinished.values()].map((game) => listed(game)).sort(byUrgency),
    );
  }

  get otherGames(): LobbyGame[] {
    const { name } = this;
    return this.allGames.filter(({ players }) => !players.includes(name));
  }

  /** The games that wait for this member, the most urgent first, or else in that order from `current` on. */
  waitingGames(current?: string): string[] {
    const own = this.ownGames.filter(({ yourTurn, isLive }) => yourTurn || isLive);
    const after = own.findIndex(({ id }) => id === current) + 1;
    return [...own.slice(after), ...own.slice(0, after)].flatMap(({ id }) => (id === current ? [] : id));
  }

  /** The first of the `waitingGames`. Throws a `Refusal` if there is none. */
  nextWaiting(current?: string): string {
    const [next] = this.waitingGames(current);
    insist(next, text.noneWaiting);
    return next;
  }

  /**
   * The notices that this connection has not had yet, less the ends of the games that it has `seen` on their boards.
   * `count` includes those. Call `shown` once they are shown, so that the club can drop them.
   */
  takeNotices(...seen: (string | undefined)[]): {
    readonly notices: Notice[];
    readonly count: number;
    shown(): void;
  } {
    const { notices } = this.club.store;
    const taken = notices.of(this.id, this.lastNotice);
    this.lastNotice = taken.at(-1)?.id ?? this.lastNotice;
    const fresh = taken.map(({ notice }) => notice);
    if (fresh.length > 0) this.notices = [...this.notices.slice(-NOTICES_KEPT), ...fresh];
    const drop = (isDelivered: boolean): unknown =>
      isDelivered && attempt(() => notices.remove(taken.map(({ id }) => id)));
    return {
      notices: fresh.filter((notice) => !('ended' in notice && seen.includes(notice.ended.id))),
      count: taken.length,
      shown: () => void (taken.length > 0 && this.connection.delivered().then(drop).catch(this.club.log)),
    };
  }

  challenge(typed: string, game: string, terms: Terms<GameTypes>): void {
    const { club, id: from } = this;
    const to = club.store.members.named(typed).id;
    insist(to !== from, text.notYourself);
    club.chat.checkContact(from, to);
    club.change(from, () => club.store.challenges.add({ from, to, game, terms }));
    club.present.changedFor(from, to);
  }

  /** A challenge to anyone, in the place of the member's last one. */
  seek(game: string, terms: Terms<GameTypes>): void {
    const { club, id: from } = this;
    club.change(from, () => club.store.challenges.add({ from, to: ANYONE, game, terms }));
  }

  /** A challenge's terms in words. From now on the member may accept it on those. */
  show(challenge: Challenge): Text {
    const terms = describeChallenge(this.club, challenge);
    this.shownTerms.set(challenge.from, terms.en);
    return terms;
  }

  /** Whether a challenge from this challenger has been shown, and not yet answered. */
  hasShown(challenger: number): boolean {
    return this.shownTerms.has(challenger);
  }

  /** Whether its terms differ from those that were last shown for its challenger. */
  isChanged(challenge: Challenge): boolean {
    const shown = this.shownTerms.get(challenge.from);
    return shown !== undefined && shown !== describeChallenge(this.club, challenge).en;
  }

  /** Returns the game's ID. Terms other than those shown are refused, and shown by that. The challenger's connection opens it too, if one is free. */
  accept(typed: string): string {
    const { club, id: to } = this;
    const from = club.store.members.named(typed).id;
    insist(from !== to, text.notYourself);
    const challenge = this.seeks.find((one) => one.from === from) ?? this.challengeBetween(from, to);
    const { game, terms } = challenge;
    const shown = this.shownTerms.get(from);
    const present = this.show(challenge);
    insist(shown === present.en, join([text.termsAre(club.nameOf(from)), present, text.acceptAgain]));
    const id = club.change(to, () => {
      club.store.challenges.remove(challenge);
      return club.games.add(club.matchMaker(game, terms, to)([from, to]), [from, to]);
    });
    this.shownTerms.delete(from);
    club.present.tell(from, { type: 'began', id, isOpened: false });
    return id;
  }

  decline(typed: string): void {
    const { store } = this.club;
    const challenge = this.challengeBetween(store.members.named(typed).id, this.id);
    this.remove(challenge, () => store.notices.add(challenge.from, { declined: 'challenge', by: this.id }));
    this.shownTerms.delete(challenge.from);
  }

  /** Without a name, the challenge to anyone. */
  withdraw(typed?: string): void {
    const challenge = typed
      ? this.challengeBetween(this.id, this.club.store.members.named(typed).id)
      : this.sent.find(({ to }) => to === ANYONE);
    insist(challenge, text.noSeek);
    this.remove(challenge);
  }

  /** Takes this member's seat in a game, or else watches it. */
  open(id: string): RunningGame<GameTypes> & { readonly game: ClubGame } {
    const game = this.club.games.get(id);
    const seat = game.stored.players.indexOf(this.id);
    insist(seat >= 0 || game.room.watchers < LIMITS.watchers, netText.farewell.full);
    const running = game.room.enter(seat < 0 ? undefined : (seat as Seat), { member: this.id });
    this.club.games.noteActive(this.id);
    running.handle.delay = () => this.connection.delay();
    return { ...running, game, allowsRematch: () => this.club.games.allowsRematch(game) };
  }

  /** Calls a game off before both have moved. In a tournament that is a forfeit. */
  abort(game: ClubGame): void {
    const seat = game.stored.players.indexOf(this.id);
    insist(seat >= 0, sessionText.onlyWatching);
    insist(!isOver(game.match), sessionText.gameOver);
    insist(!haveAllMoved(game.match), text.tooLateToAbort);
    this.club.change(this.id, () => this.club.games.endWithout(game, seat as Seat));
  }

  private challengeBetween(from: number, to: number): Challenge {
    const challenge = this.club.store.challenges
      .of(this.id)
      .find((one) => one.from === from && one.to === to);
    insist(challenge, text.noChallenge(this.club.nameOf(from), this.club.nameOf(to)));
    return challenge;
  }

  private remove(challenge: Challenge, also?: () => void): void {
    this.club.change(this.id, () => {
      this.club.store.challenges.remove(challenge);
      also?.();
    });
    this.club.present.changedFor(challenge.from, challenge.to);
  }
}
