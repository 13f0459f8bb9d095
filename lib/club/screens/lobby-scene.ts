import { join, present, type Wording } from '../../basics';
import { settingsScene } from '../../menus/settings';
import { chatPrompt, drawChat } from '../../play/panels';
import { playText } from '../../play/text';
import { BOLD, confirm, onCommand, onKey, REST, unlisted } from '../../terminal';
import type { KeyRow, Scene, StyledText, Window } from '../../terminal';
import { describeChallenge, describeGame, type LobbyGame } from '../lobby';
import { findMember, type ListedGame } from '../state';
import { clubText as text } from '../text';
import { answerChallenge, openChallengeForm, openOrganiserMenu, tablesScene } from './forms';
import { inSections, LiveList, type LiveItem } from './live-list';
import type { ClubShell } from './shell';

const LARGEST = { width: 120, height: 36 };

/** What waits for the member and what they can do, beside who is here and the chat. */
export class LobbyScene implements Scene {
  private readonly list: LiveList;

  constructor(private readonly app: ClubShell) {
    this.list = new LiveList(app, () => this.entries());
  }

  title(): Wording {
    return this.app.lobby.club.state.name;
  }

  corner(): StyledText {
    return [this.app.lobby.name, BOLD];
  }

  keys(): KeyRow[] {
    const { app } = this;
    const { club, name } = app.lobby;
    const { length } = app.lobby.waitingGames();
    const quit = (): void => app.quit();
    return [
      ...this.list.keys(),
      onKey('nextGame', text.waiting(length), () => app.openGame(app.lobby.nextWaiting()), length > 0),
      onCommand('chat', () => app.push(chatPrompt(app, (words) => club.say(name, words)))),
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

    const { members } = lobby;
    const [here, away] = [true, false].map((online) =>
      members.filter((one) => one.online === online).map(({ name }) => name),
    );
    const inside = people.box(text.hereCount(here.length, members.length), look.muted);
    const next = inside.paragraph(0, here.join(', '), look.good);
    if (away.length > 0) inside.paragraph(next, join([text.away, away.join(', ')], ': '), look.muted);
    drawChat(
      chat.box(playText.chat, look.muted),
      lobby.club.chat.map((line) => ({ ...line, isOwn: line.name === lobby.name })),
    );
  }

  private entries(): LiveItem[] {
    const { app } = this;
    const { lobby, look } = app;
    const { club, name, games } = lobby;
    const isOwn = ({ players }: ListedGame): boolean => players.includes(name);
    const nameOf = (game: ListedGame): Wording => {
      if (!isOwn(game)) return describeGame(club, game);
      const opponent = game.players.filter((player) => player !== name).join();
      return join([text.against(opponent), club.program(game.game).game.title], ', ');
    };
    const entry = (game: ListedGame & Partial<LobbyGame>): LiveItem => ({
      key: game.id,
      label: join(present(nameOf(game), game.inLeague && text.inLeague), ', '),
      note: game.yourTurn ? [text.yourTurn, look.good] : undefined,
      choose: () => app.openGame(game.id),
    });
    const action = (label: Wording, choose: () => void, note?: Wording): LiveItem => ({
      key: JSON.stringify(label),
      label,
      note: note ? [note, look.muted] : undefined,
      choose,
    });
    const received = lobby.received.map((challenge) => ({
      ...action(text.challengesYou(challenge.from), () => answerChallenge(app, challenge)),
      note: [club.program(challenge.game).game.title, look.good] as const,
    }));
    const sent = lobby.sent.map((challenge) =>
      action(text.waitingFor(challenge.to), () =>
        confirm(app, describeChallenge(club, challenge), {
          label: text.withdraw,
          choose: () => app.perform(lobby.withdraw(challenge.to)),
        }),
      ),
    );
    const own = games.filter(isOwn).sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn));
    const actions = present(
      action(text.challengeSomeone, () => openChallengeForm(app)),
      action(text.standings, () => app.push(tablesScene(app))),
      ...club.programs.map(({ game }) => action(game.title, () => app.practise(game.id), text.practice)),
      action(text.settings, () => app.push(settingsScene(app))),
      club.isOrganiser(name) && action(text.organise, () => openOrganiserMenu(app)),
    );
    return inSections(
      [text.yourGames, [...received, ...own.map(entry), ...sent]],
      ['', actions],
      [text.toWatch, games.filter((game) => !isOwn(game) && club.games.hasBegun(game.id)).map(entry)],
      [text.finished, (findMember(club.state, name)?.recent ?? []).map(entry)],
    );
  }
}
