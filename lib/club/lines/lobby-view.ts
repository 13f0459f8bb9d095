// What line mode prints of the lobby: all of it for a program, and little at a time for a screen reader.
import type { Output } from '../../app';
import { join, present, sentences, type Wording } from '../../basics';
import { formatTerms, type GameTypes } from '../../game';
import type { Account } from '../account';
import { chatLobbyLines } from '../chat/lines';
import { homeworkLines } from '../class/lines';
import { describeGame, describeNotice, describeTurn, type LobbyGame } from '../describe';
import type { Lobby } from '../lobby';
import type { Challenge } from '../store/challenges';
import { clubText } from '../text';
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
  inLeague,
  isWaiting,
  timeLeft,
}: LobbyGame): object => ({
  id,
  game,
  players,
  yourTurn,
  inLeague: inLeague || undefined,
  waiting: isWaiting || undefined,
  timeLeft,
});

/** A change that comes this soon after the lobby was printed waits for any that follow. */
const BURST_MS = 200;

export class JsonLobby implements LobbyView {
  /** The lobby as it was last printed, less the times, which change by themselves. */
  private printed = '';
  private printedAt = -Infinity;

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
    // A changed challenge is never printed at once, so that an `accept` that is on its way cannot take it.
    const { lobby } = this;
    const isInBurst = performance.now() - this.printedAt < BURST_MS;
    if (isInBurst || lobby.received.some((challenge) => lobby.isChanged(challenge)))
      lobby.club.present.lobbyChanged();
    else this.lobbyChanged();
  }

  lobbyChanged(): boolean {
    const view = this.view();
    if (withoutTimes(view) !== this.printed) void this.printView(view);
    return true;
  }

  private printView(view: object, password?: string): Promise<void> {
    [this.printed, this.printedAt] = [withoutTimes(view), performance.now()];
    const printing = this.output.object({ ...view, password });
    this.printNotices();
    return printing;
  }

  private printNotices(current?: string): void {
    const { notices, shown } = this.lobby.takeNotices(current);
    if (notices.length > 0) void this.output.objects(notices);
    shown();
  }

  private view(): object {
    const { lobby } = this;
    const { club } = lobby;
    const challenges = lobby.received.map((challenge) => {
      const { from, game, terms } = challenge;
      lobby.show(challenge);
      return { from: club.nameOf(from), game, flags: formatTerms(club.program(game).game, terms) };
    });
    const games = [...lobby.ownGames, ...lobby.otherGames].map(gameJson);
    return { member: lobby.name, members: lobby.members, challenges, games };
  }
}

const withoutTimes = (view: object): string => JSON.stringify(view).replace(/,"timeLeft":\d+/g, '');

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
  join([clubText.challengesYou(lobby.club.nameOf(challenge.from)), lobby.show(challenge)], ': ');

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
    this.here = lobby.namesOf('here');
    const printing = this.output.lines([
      ...present(live && text.goToLiveGame(describeGame(club, live, name), live.id)),
      ...present(account?.firstPassword && clubText.yourPassword(account.firstPassword)),
      ...homeworkLines(lobby),
      ...fewOf(notices, (notice) => describeNotice(club, notice, name), text.moreNotices),
      ...fewOf(received, (challenge) => challengeLine(lobby, challenge), text.moreChallenges),
      ...fewOf(yourTurn, (game) => gameLine(lobby, game), text.moreGames),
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
    ];
    if (lines.length > 0) void this.output.lines(lines);
    shown();
  }

  lobbyChanged(): boolean {
    const [before, now] = [this.here, (this.here = this.lobby.namesOf('here'))];
    if (Math.max(before.length, now.length) > SMALL_CROWD) return false;
    const [came, left] = [
      now.filter((name) => !before.includes(name)),
      before.filter((name) => !now.includes(name)),
    ];
    const lines = present(came.length > 0 && text.came(came), left.length > 0 && text.left(left));
    if (lines.length > 0) void this.output.lines(lines);
    return lines.length > 0;
  }

  private remember(received: readonly Challenge[], ownGames: readonly LobbyGame[]): void {
    this.challenges = new Map(received.map(({ from, game, terms }) => [from, JSON.stringify([game, terms])]));
    this.games = new Set(ownGames.filter(({ yourTurn }) => yourTurn).map(({ id }) => id));
  }
}
