import { join, present, sum, type Wording } from '../../basics';
import { formatTimeControl } from '../../game';
import { playText } from '../../play/text';
import { BOLD, confirm, onCommand, onKey, PLAIN, REST, unlisted } from '../../terminal';
import type { KeyRow, StyledText, Window } from '../../terminal';
import { drawLobbyChat, lobbyChatKeys, reportEntries } from '../chat/screens';
import { homeworkEntries } from '../class/screens';
import { describeChallenge, describeHere, describeReceived, describeSent, type LobbyGame } from '../describe';
import { ANYONE, type Challenge } from '../store/challenges';
import { clubText } from '../text';
import { openTournamentForm } from '../tournaments/form';
import { tournamentTitle } from '../tournaments/pages';
import { nextOnScreen, tournamentEntry, tournamentsScene } from '../tournaments/scene';
import { tournamentText } from '../tournaments/text';
import { openAccountMenu } from './account';
import { gameEntry, gamesScene } from './archive';
import { answerChallenge, openChallengeForm, standingsScene } from './forms';
import { asEntry, inSections, LiveList, pickerScene, type LiveItem } from './live-list';
import { membersScene } from './members';
import { openOrganiserMenu } from './organise';
import type { ClubScene, ClubShell } from './shell';
import { screenText as text } from './text';

const LARGEST = { width: 120, height: 36 };
/** The list's border, and its three headings. */
const OTHER_ROWS = 5;
/** On a narrow screen: the rows that the list keeps, and the least that the people and the chat each need. */
const ROOMY_LIST = 20;
const FEWEST_ROWS = 4;

/** What waits for the member, whom they can play and the menu, beside who is here and the chat. */
export class LobbyScene implements ClubScene {
  readonly givesWay = true;
  private readonly list: LiveList;
  /** The height of the list when it was last drawn. */
  private height = LARGEST.height;
  private isNarrow = false;

  constructor(private readonly app: ClubShell) {
    this.list = new LiveList(app, () => this.entries(), { isNeverEmpty: true });
  }

  title(): Wording {
    return this.app.lobby.club.store.facts.name;
  }

  enter(): void {
    const { club, id } = this.app.lobby;
    club.present.setActivity(id, 'free');
    this.app.greet();
  }

  corner(): StyledText {
    return [this.app.lobby.name, BOLD];
  }

  status(): StyledText | null {
    const { lobby, look } = this.app;
    const [first, second] = lobby.tournaments;
    if (!first?.has(lobby.id)) return null;
    return [
      join(present(second && tournamentTitle(first.stored), nextOnScreen(this.app, first)), ' · '),
      look.accent,
    ];
  }

  keys(): KeyRow[] {
    const { app } = this;
    const { length } = app.lobby.waitingGames();
    const { club, id } = app.lobby;
    const quit = (): void => app.quit();
    const ask = (): void =>
      confirm(app, club.games.of(id).length > 0 ? text.gamesWait : text.leaveClub, {
        label: playText.quit,
        choose: quit,
      });
    return [
      ...this.list.keys(),
      onKey('nextGame', text.waiting(length), () => app.openGame(app.lobby.nextWaiting()), length > 0),
      onKey('filter', text.find, () => app.push(membersScene(app))),
      ...lobbyChatKeys(app),
      // One Esc too many on the way back from a game must not end the visit.
      unlisted('escape', ask),
      // In a browser it also logs out, and a finger may slip.
      onCommand('quit', app.browser || club.games.liveGameOf(id) ? ask : quit),
    ];
  }

  help(): Wording[] {
    return text.lobbyHelp;
  }

  close(): void {
    this.list.select(-1, []);
  }

  draw(body: Window): void {
    const { lobby, look } = this.app;
    const { club } = lobby;
    const whole = body.upTo(LARGEST.width, LARGEST.height);
    const notice = club.store.facts.notice && clubText.announcement(club.store.facts.notice);
    const [top, stage] = whole.rows([notice ? whole.wrap(notice, whole.width - 2).length : 0, REST]);
    if (notice) top.sub(1, 0, top.width - 2).paragraph(0, notice, { ...look.accent, ...BOLD });
    // A narrow screen has the people and the chat under the list: a few rows, or only their number.
    const [left, right] = body.isNarrow
      ? stage.rows([
          REST,
          stage.height >= ROOMY_LIST + 2 * FEWEST_ROWS ? Math.max(2 * FEWEST_ROWS, stage.height >> 2) : 0,
        ])
      : stage.columns([REST, Math.floor(stage.width * 0.4)]);
    const here = clubText.hereCount(lobby.here.length, lobby.members.length);
    this.height = left.height;
    this.isNarrow = body.isNarrow;
    this.list.drawIn(left, right.height > 0 ? text.lobby : join([text.lobby, here], ' · '));
    if (right.height > 0) drawLobbyChat(this.app, this.drawPeople(right, here));
  }

  /** The box of people grows with them, up to three fifths, and its groups share it evenly. Returns what is left of `area`. */
  private drawPeople(area: Window, title: Wording): Window {
    const { lobby, look } = this.app;
    const groups = describeHere(lobby.club);
    const wrapped = lobby.club.forAll(`here ${area.width} ${JSON.stringify(area.locale)}`, () =>
      groups.map(({ words }) => area.wrap(words, area.width - 4)),
    );
    const most = Math.min(Math.ceil(0.6 * area.height), area.height - FEWEST_ROWS);
    const [people, rest] = area.rows([Math.min(wrapped.flat().length + 2, most), REST]);
    const inside = people.box(title, look.muted).onClick(() => this.app.push(membersScene(this.app)));
    const shares = shareRows(
      wrapped.map(({ length }) => length),
      inside.height,
    );
    inside.rows(shares).forEach((rows, at) => {
      const lines = wrapped[at].slice(0, rows.height);
      const isCut = lines.length < wrapped[at].length;
      const style = groups[at].isFree ? PLAIN : look.muted;
      lines.forEach((line, y) => rows.write(0, y, isCut && y === rows.height - 1 ? `${line}…` : line, style));
    });
    return rest;
  }

  /** What the member is asked to do, the most urgent first. */
  private waiting(): LiveItem[] {
    const { app } = this;
    const { ownGames, received } = app.lobby;
    const entry = (game: LobbyGame): LiveItem => gameEntry(app, game, (id) => app.openGame(id));
    return [
      ...ownGames.filter(({ isLive }) => isLive).map(entry),
      ...homeworkEntries(app),
      ...reportEntries(app),
      ...received.map((challenge) => this.offer(challenge)),
      ...ownGames.filter(({ isLive, yourTurn }) => yourTurn && !isLive).map(entry),
    ];
  }

  private playable(): LiveItem[] {
    const { app } = this;
    const { lobby, look } = app;
    const { club } = lobby;
    const sent = (challenge: Challenge): LiveItem => {
      const choose = (): void =>
        lobby.withdraw(challenge.to === ANYONE ? undefined : club.nameOf(challenge.to));
      return {
        key: `to ${challenge.to}`,
        label: describeSent(club, challenge),
        note: [club.titleOf(challenge.game), look.muted],
        choose: () => confirm(app, describeChallenge(club, challenge), { label: text.withdraw, choose }),
      };
    };
    return [
      ...lobby.tournaments.map(({ stored }) => tournamentEntry(app, stored)),
      ...lobby.seeks.map((challenge) => this.offer(challenge)),
      ...lobby.sent.map(sent),
    ];
  }

  private offer(challenge: Challenge): LiveItem {
    const { lobby, look } = this.app;
    const { game, terms } = challenge;
    return {
      key: `from ${challenge.from}`,
      label: describeReceived(lobby.club, challenge),
      note: [
        join(
          present(lobby.club.titleOf(game), terms.timeControl && formatTimeControl(terms.timeControl)),
          ' ',
        ),
        look.good,
      ],
      choose: () => answerChallenge(this.app, challenge),
    };
  }

  /** The menu stays in sight, except on a narrow screen, where the list scrolls. What does not fit above it is behind one row. */
  private entries(): LiveItem[] {
    const { app } = this;
    const { lobby, look } = app;
    const { club, member, ownGames } = lobby;
    const action = (label: Wording, choose: () => void, note?: Wording): LiveItem => ({
      ...asEntry({ label, choose }),
      note: note ? [note, look.muted] : undefined,
    });
    const make = (): LiveItem[] =>
      present(
        lobby.member.isOrganiser && action(tournamentText.newTournament, () => openTournamentForm(app)),
      );
    const challenges = [
      action(text.challengeSomeone, () => app.push(membersScene(app))),
      action(text.challengeAnyone, () => openChallengeForm(app)),
    ];
    const menu = present(
      ...club.programs.map(({ game }) => action(game.title, () => app.practise(game.id), text.practice)),
      action(text.games, () => app.push(gamesScene(app)), text.gamesNote(ownGames.length)),
      action(tournamentText.tournaments, () => app.push(tournamentsScene(app, make))),
      action(text.standings, () => app.push(standingsScene(app))),
      action(text.account, () => openAccountMenu(app)),
      member.isOrganiser && action(text.organise, () => openOrganiserMenu(app)),
    );
    const lists = [this.waiting(), this.playable()];
    const room = Math.max(
      this.isNarrow ? 2 * FEWEST_ROWS : 0,
      this.height - OTHER_ROWS - challenges.length - menu.length,
    );
    const shares = shareRows(
      lists.map(({ length }) => length),
      room,
    );
    // The games in which it is the other's turn get only the rows that are left.
    const resting = ownGames
      .filter(({ yourTurn, isLive, tournament }) => !yourTurn && !isLive && !tournament)
      .slice(0, Math.max(0, room - sum(shares)))
      .map((game) => gameEntry(app, game, (id) => app.openGame(id)));
    const fitted = (at: number, title: Wording, all: () => LiveItem[]): LiveItem[] => {
      if (lists[at].length <= shares[at]) return lists[at];
      const shown = lists[at].slice(0, Math.max(0, shares[at] - 1));
      const choose = (): void => app.push(pickerScene(app, title, all, text.nothingMore));
      return [...shown, { key: `more ${at}`, label: text.more(lists[at].length - shown.length), choose }];
    };
    const sections: [Wording, LiveItem[]][] = [
      [text.waitsForYou, [...fitted(0, text.waitsForYou, () => this.waiting()), ...resting]],
      [text.playNow, [...fitted(1, text.playNow, () => this.playable()), ...challenges]],
      [text.club, menu],
    ];
    const isRoomy = sum(sections.map(([, { length }]) => length && length + 2)) < this.height;
    return inSections(...sections).map((entry) =>
      isRoomy ? entry : { ...entry, above: entry.above?.slice(-1) },
    );
  }
}

/** Gives each what it wants of `room` rows, or else an even share of what the more modest ones leave. */
function shareRows(wanted: readonly number[], room: number): number[] {
  const shares = wanted.map(() => 0);
  for (let left = Math.min(room, sum(wanted)), at = 0; left > 0; at = (at + 1) % wanted.length)
    if (shares[at] < wanted[at]) [shares[at], left] = [shares[at] + 1, left - 1];
  return shares;
}
