// What line mode prints of the lobby: all of it for a program, and little at a time for a screen reader.
import { isDeepStrictEqual } from 'node:util';
import type { Output } from '../../app';
import { join, present, sentences, type Wording } from '../../basics';
import { formatTerms, type GameTypes } from '../../game';
import type { Account } from '../account';
import { chatLobbyLines } from '../chat/lines';
import { homeworkLines } from '../class/lines';
import { describeGame, describeNotice, describeReceived, describeTurn, type LobbyGame } from '../describe';
import type { Lobby } from '../lobby';
import type { Challenge } from '../store/challenges';
import { clubText } from '../text';
import { tournamentLine } from '../tournaments/lines';
import { summaryJson, whatNext } from '../tournaments/pages';
import type { Tournament } from '../tournaments/tournament';
import { linesText as text } from './text';

export interface LobbyView {
  /** `account` is given on entry. */
  print(account?: Account): Promise<void>;
  /** The member's own games, challenges or notices have changed. `current` is the game that they are in. */
  ownChanged(isAway: boolean, current?: string): void;
  /** Returns whether it had work to do. */
  lobbyChanged(): boolean;
}

export const gameJson = ({
  id,
  game,
  players,
  yourTurn,
  tournament,
  isWaiting,
  timeLeft,
}: LobbyGame): object => ({
  id,
  game,
  players,
  yourTurn,
  inTournament: tournament?.toString(),
  waiting: isWaiting || undefined,
  timeLeft,
});

/** A change that comes this soon after the lobby was printed waits for any that follow. */
const BURST_MS = 200;

/** What others change is printed at no more than this many bytes a millisecond, so a large lobby comes less often. */
const LOBBY_RATE = 20;

/** A lobby as text by which to tell a change: the part that is the same for all members, and the rest, less its times. */
interface Digest {
  readonly shared: string;
  readonly own: string;
}

export class JsonLobby implements LobbyView {
  private printed: Digest = { shared: '', own: '' };
  private printedAt = -Infinity;
  private hasOwnChange = false;
  private isWaiting = false;

  constructor(
    private readonly lobby: Lobby,
    private readonly output: Output<GameTypes>,
  ) {}

  print(account?: Account): Promise<void> {
    return this.printView(this.view(), account?.firstPassword);
  }

  ownChanged(isAway: boolean, current?: string): void {
    // A program that runs a puzzle or a review expects nothing else until it is back.
    if (!isAway || current) this.printNotices(current);
    if (isAway) return;
    this.hasOwnChange = true;
    // A changed challenge is never printed at once, so that an `accept` that is on its way cannot take it.
    const { lobby } = this;
    const isInBurst = performance.now() - this.printedAt < BURST_MS;
    if (isInBurst || [...lobby.received, ...lobby.seeks].some((challenge) => lobby.isChanged(challenge)))
      lobby.club.present.lobbyChanged();
    else this.lobbyChanged();
  }

  lobbyChanged(): boolean {
    const wait = this.hasOwnChange
      ? 0
      : this.printedAt + this.printed.shared.length / LOBBY_RATE - performance.now();
    if (wait > BURST_MS) return this.printLater(wait);
    this.hasOwnChange = false;
    const view = this.view();
    if (!isDeepStrictEqual(view.digest, this.printed)) void this.printView(view);
    return true;
  }

  private printLater(wait: number): false {
    const { club, id } = this.lobby;
    const remind = (): void => {
      this.isWaiting = false;
      club.present.tellSoon(id, { type: 'lobby' });
    };
    if (!this.isWaiting) setTimeout(remind, wait).unref();
    this.isWaiting = true;
    return false;
  }

  private printView({ digest, value }: ReturnType<JsonLobby['view']>, password?: string): Promise<void> {
    [this.printed, this.printedAt] = [digest, performance.now()];
    const printing = this.output.object({ ...value, password });
    this.printNotices();
    return printing;
  }

  private printNotices(current?: string): void {
    const { notices, shown } = this.lobby.takeNotices(current);
    if (notices.length > 0) void this.output.objects(notices);
    shown();
  }

  private view(): { value: object; digest: Digest } {
    const { lobby } = this;
    const { club } = lobby;
    const offerJson = (challenge: Challenge): object => {
      const { from, game, terms } = challenge;
      lobby.show(challenge);
      return { from: club.nameOf(from), game, flags: formatTerms(club.program(game).game, terms) };
    };
    const own = {
      challenges: lobby.received.map(offerJson),
      seeks: lobby.seeks.map(offerJson),
      games: lobby.ownGames.map(gameJson),
      tournamentsOn: lobby.tournaments.map((one) => ({
        ...summaryJson(one.stored),
        next: one.has(lobby.id) ? whatNext(club, one, lobby.id).code : undefined,
      })),
    };
    const { members, allGames } = lobby;
    const notice = club.store.facts.notice || undefined;
    const games = [...own.games, ...lobby.otherGames.map(gameJson)];
    return {
      value: { member: lobby.name, notice, members, ...own, games },
      digest: {
        shared: club.forAll('lobby digest', () => JSON.stringify([notice, members, allGames.map(gameJson)])),
        own: JSON.stringify(own).replace(/,"timeLeft":\d+/g, ''),
      },
    };
  }
}

/** The most notices, challenges and games that are read out unasked, of each kind. */
const MOST_READ = 3;
/** In a larger crowd, nobody is told who comes and goes. */
const SMALL_CROWD = 12;

export const gameLine = (lobby: Lobby, game: LobbyGame): Wording => {
  const turn = describeTurn(game);
  return join(
    present(text.gameNumber(game.id), describeGame(lobby.club, game, lobby.name), turn.en && turn),
    ', ',
  );
};

export const challengeLine = (lobby: Lobby, challenge: Challenge): Wording =>
  join([describeReceived(lobby.club, challenge), lobby.show(challenge)], ': ');

/** The first few items, and then how many more there are. */
const fewOf = <T>(
  items: readonly T[],
  line: (item: T) => Wording,
  more: (count: number) => Wording,
): Wording[] => [
  ...items.slice(0, MOST_READ).map(line),
  ...present(items.length > MOST_READ && more(items.length - MOST_READ)),
];

export class PlainLobby implements LobbyView {
  /** What the member has been told of: the challenges' terms by their challenger, the waiting games, and who is here. */
  private challenges = new Map<number, string>();
  private games = new Set<string>();
  private here: readonly string[] = [];
  private seeks = new Set<number>();
  private readonly homework = new Set<number>();
  /** For each tournament, what the member was last told that they are waiting for. */
  private readonly stages = new Map<number, string>();

  constructor(
    private readonly lobby: Lobby,
    private readonly output: Output<GameTypes>,
  ) {}

  async print(account?: Account): Promise<void> {
    const { lobby } = this;
    const { club, name, received, ownGames } = lobby;
    const live = ownGames.find(({ isLive }) => isLive);
    const yourTurn = ownGames.filter((game) => game.yourTurn && game !== live);

    const { notices, shown } = lobby.takeNotices();
    this.remember(received, ownGames);
    this.here = lobby.here;
    for (const told of [this.seeks, this.stages, this.homework]) told.clear();
    const printing = this.output.lines([
      ...present(live && text.goToLiveGame(describeGame(club, live, name), live.id)),
      ...present(account?.firstPassword && clubText.yourPassword(account.firstPassword)),
      ...homeworkLines(lobby, this.homework),
      ...fewOf(notices, (notice) => describeNotice(club, notice, name), text.moreNotices),
      ...fewOf(received, (challenge) => challengeLine(lobby, challenge), text.moreChallenges),
      ...fewOf(yourTurn, (game) => gameLine(lobby, game), text.moreGames),
      ...present(club.store.facts.notice && clubText.announcement(club.store.facts.notice)),
      ...this.newOffers(),
      text.summary(club.store.facts.name, name, {
        here: this.here.length,
        members: lobby.members.length,
        own: ownGames.length,
        others: club.games.unfinished.size - ownGames.length,
      }),
      ...chatLobbyLines(lobby, account !== undefined),
      ...present(account?.mayRemember && text.mayRemember, account && text.typeHelp),
    ]);
    shown();
    await printing;
  }

  ownChanged(_: boolean, current?: string): void {
    const { lobby, challenges, games } = this;
    const { club, name, received, ownGames } = lobby;
    const { notices, shown } = lobby.takeNotices(current);
    this.remember(received, ownGames);
    const isNew = ({ from }: Challenge): boolean => challenges.get(from) !== this.challenges.get(from);
    const gone = [...challenges.keys()].filter((from) => !this.challenges.has(from) && lobby.hasShown(from));
    const waiting = ownGames.filter(({ id }) => this.games.has(id) && !games.has(id) && id !== current);
    const lines = [
      ...fewOf(notices, (notice) => describeNotice(club, notice, name), text.moreNotices),
      // A changed challenge is read out when it is accepted, so that an answer to the old one cannot take it.
      ...received
        .filter(isNew)
        .map((challenge) =>
          lobby.isChanged(challenge)
            ? text.challengeChanged(club.nameOf(challenge.from))
            : sentences(challengeLine(lobby, challenge), text.howToAccept(club.nameOf(challenge.from))),
        ),
      ...gone.map((from) => text.challengeGone(club.nameOf(from))),
      ...fewOf(waiting, (game) => gameLine(lobby, game), text.moreGames),
      ...this.newStages(
        lobby.tournaments.filter((one) => one.has(lobby.id)),
        current,
      ),
    ];
    if (lines.length > 0) void this.output.lines(lines);
    shown();
  }

  lobbyChanged(): boolean {
    const [before, now] = [this.here, (this.here = this.lobby.here)];
    const isSmall = Math.max(before.length, now.length) <= SMALL_CROWD;
    const [came, left] = [
      isSmall && now.filter((name) => !before.includes(name)),
      isSmall && before.filter((name) => !now.includes(name)),
    ];
    const lines = [
      ...present(came && came.length > 0 && text.came(came), left && left.length > 0 && text.left(left)),
      ...homeworkLines(this.lobby, this.homework),
      ...this.newOffers(),
    ];
    if (lines.length > 0) void this.output.lines(lines);
    return lines.length > 0;
  }

  /** The challenges to anyone and the tournaments that the member has not heard of. */
  private newOffers(): Wording[] {
    const { lobby, seeks: known } = this;
    const { seeks, tournaments } = lobby;
    this.seeks = new Set(seeks.map(({ from }) => from));
    const fresh = seeks.filter(({ from }) => !known.has(from));
    return [
      ...this.newStages(tournaments),
      ...fewOf(fresh, (one) => challengeLine(lobby, one), text.moreChallenges),
    ];
  }

  /** Of a game that is about to open, the member hears there. */
  private newStages(tournaments: readonly Tournament[], current?: string): Wording[] {
    const { club, id } = this.lobby;
    const changed = tournaments.filter((one) => {
      const code = one.has(id) && whatNext(club, one, id).code;
      const [before, now] = [
        this.stages.get(one.id),
        code ? `${code} ${one.stored.round} ${one.stored.due}` : 'out',
      ];
      this.stages.set(one.id, now);
      return now !== before && !(code === 'play' && current);
    });
    return fewOf(changed, (one) => tournamentLine(club, one, id), text.moreTournaments);
  }

  private remember(received: readonly Challenge[], ownGames: readonly LobbyGame[]): void {
    this.challenges = new Map(received.map(({ from, game, terms }) => [from, JSON.stringify([game, terms])]));
    this.games = new Set(ownGames.filter(({ yourTurn }) => yourTurn).map(({ id }) => id));
  }
}
