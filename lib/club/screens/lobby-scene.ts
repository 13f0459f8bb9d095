import { join, present, type Wording } from '../../basics';
import { settingsScene } from '../../menus/settings';
import { playText } from '../../play/text';
import { BOLD, confirm, onCommand, onKey, REST, unlisted } from '../../terminal';
import type { KeyRow, Scene, StyledText, Window } from '../../terminal';
import { drawLobbyChat, lobbyChatKeys, reportEntries } from '../chat/screens';
import { homeworkEntries } from '../class/screens';
import { describeChallenge, describeGame, describeTurn, type ListedGame, type LobbyGame } from '../describe';
import { clubText } from '../text';
import { openAccountMenu } from './account';
import { answerChallenge, openChallengeForm, openOrganiserMenu, tablesScene } from './forms';
import { inSections, LiveList, type LiveItem } from './live-list';
import type { ClubShell } from './shell';
import { screenText as text } from './text';

const LARGEST = { width: 120, height: 36 };
/** More names than fit in their box, and more games than anyone scrolls through. */
const MOST = { names: 100, toWatch: 50 };

/** What waits for the member and what they can do, beside who is here and the chat. */
export class LobbyScene implements Scene {
  private readonly list: LiveList;

  constructor(private readonly app: ClubShell) {
    this.list = new LiveList(app, () => this.entries(), { isNeverEmpty: true });
  }

  title(): Wording {
    return this.app.lobby.club.store.facts.name;
  }

  enter(): void {
    this.app.greet();
  }

  corner(): StyledText {
    return [this.app.lobby.name, BOLD];
  }

  keys(): KeyRow[] {
    const { app } = this;

    const { length } = app.lobby.waitingGames();
    const quit = (): void => app.quit();
    return [
      ...this.list.keys(),
      onKey('nextGame', text.waiting(length), () => app.openGame(app.lobby.nextWaiting()), length > 0),
      ...lobbyChatKeys(app),
      // One Esc too many on the way back from a game must not end the visit.
      unlisted('escape', () => confirm(app, text.gamesWait, { label: playText.quit, choose: quit })),
      onCommand('quit', quit),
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
    const stage = body.upTo(LARGEST.width, LARGEST.height);
    const [left, right] = stage.columns([REST, Math.floor(stage.width * 0.38)], 1);
    const [people, chat] = right.rows([Math.floor(stage.height / 3), REST]);
    this.list.drawIn(left, text.lobby);

    const [here, away] = (['here', 'away'] as const).map((who) => lobby.namesOf(who).slice(0, MOST.names));
    const inside = people.box(
      clubText.hereCount(lobby.namesOf('here').length, lobby.members.length),
      look.muted,
    );
    const next = inside.paragraph(0, here.join(', '), look.good);
    if (away.length > 0) inside.paragraph(next, join([text.away, away.join(', ')], ': '), look.muted);
    drawLobbyChat(this.app, chat);
  }

  private entries(): LiveItem[] {
    const { app } = this;
    const { lobby, look } = app;
    const { club, name } = lobby;
    const entry = (game: ListedGame & Partial<LobbyGame>): LiveItem => ({
      key: game.id,
      label: join(present(describeGame(club, game, name), game.inLeague && text.inLeague), ', '),
      choose: () => app.openGame(game.id),
    });
    const ownEntry = (game: LobbyGame): LiveItem => ({
      ...entry(game),
      note: [describeTurn(game), game.yourTurn || game.isLive ? look.good : look.muted],
    });
    const action = (label: Wording, choose: () => void, note?: Wording): LiveItem => ({
      key: JSON.stringify(label),
      label,
      note: note ? [note, look.muted] : undefined,
      choose,
    });
    const received = lobby.received.map((challenge) => ({
      ...action(clubText.challengesYou(club.nameOf(challenge.from)), () => answerChallenge(app, challenge)),
      note: [club.program(challenge.game).game.title, look.good] as const,
    }));
    const sent = lobby.sent.map((challenge) =>
      action(clubText.waitingFor(club.nameOf(challenge.to)), () =>
        confirm(app, describeChallenge(club, challenge), {
          label: text.withdraw,
          choose: () => lobby.withdraw(club.nameOf(challenge.to)),
        }),
      ),
    );
    const own = lobby.ownGames.map(ownEntry);
    const liveCount = club.games.liveGameOf(lobby.id) ? 1 : 0;
    const toWatch = lobby.otherGames.filter(({ hasMoves }) => hasMoves).slice(0, MOST.toWatch);
    const actions = present(
      action(text.challengeSomeone, () => openChallengeForm(app)),
      action(text.standings, () => app.push(tablesScene(app))),
      ...club.programs.map(({ game }) => action(game.title, () => app.practise(game.id), text.practice)),
      action(text.settings, () => app.push(settingsScene(app))),
      action(text.account, () => openAccountMenu(app)),
      lobby.member.isOrganiser && action(text.organise, () => openOrganiserMenu(app)),
    );
    return inSections(
      [
        text.yourGames,
        [
          ...own.slice(0, liveCount),
          ...homeworkEntries(app),
          ...reportEntries(app),
          ...received,
          ...own.slice(liveCount),
          ...sent,
        ],
      ],
      ['', actions],
      [text.toWatch, toWatch.map(entry)],
      [text.finished, lobby.recentGames.map(entry)],
    );
  }
}
