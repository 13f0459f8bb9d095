import { join, type Wording } from '../../basics';
import { settingsScene } from '../../menus/settings';
import { chatPrompt, drawChat } from '../../play/link-panel';
import { playText } from '../../play/text';
import { alignColumns, BOLD, confirm, escapeHint, PLAIN, REST, Scroller } from '../../terminal';
import type { Help, Input, KeyHint, Scene, StyledText, Window } from '../../terminal';
import { describeGame, describeTerms, leagueRows, standingsRows } from '../describe';
import type { LobbyGame } from '../lobby';
import { isLeagueRunning } from '../pairings';
import { findMember, type ListedGame } from '../state';
import { answerChallenge, openChallengeForm, openOrganiserMenu } from './forms';
import { LiveList, type Entry, type Section } from './live-list';
import type { ClubShell } from './shell';
import { screensText as text } from './text';

const LARGEST = { width: 120, height: 36 };
const TABLES_WIDTH = 64;

/** The league's table and each game's standings, as they are at every frame. */
function tablesScene({ lobby, look, locale }: ClubShell): Scene {
  const { club, name } = lobby;
  const scroller = new Scroller();
  const table = (heading: Wording, rows: Wording[][]): StyledText[][] => [
    [],
    [[heading, look.accent]],
    ...alignColumns(rows, locale).map((line, index): StyledText[] => [
      [line, index === 0 ? look.muted : rows[index][1] === name ? BOLD : PLAIN],
    ]),
  ];
  return {
    title: () => text.standings,
    hints: () => [...scroller.hints(), escapeHint()],
    press: (input) => scroller.press(input),
    draw(body) {
      const { state, programs } = club;
      const league = state.league
        ? table(
            text.leagueOf(club.program(state.league.game).game.title, isLeagueRunning(state)),
            leagueRows(state),
          )
        : [];
      const lines = [
        ...league,
        ...programs.flatMap(({ game }) => table(game.title, standingsRows(state, game.id))),
      ].slice(1);
      scroller.draw(body.centered(TABLES_WIDTH, Math.min(body.height, lines.length + 2)), lines, look);
    },
  };
}

/** What waits for the member and what they can do, beside who is here and the chat. */
export class LobbyScene implements Scene {
  private readonly list: LiveList;

  constructor(private readonly app: ClubShell) {
    this.list = new LiveList(app, () => this.sections());
  }

  title(): Wording {
    return this.app.lobby.club.state.name;
  }

  corner(): StyledText {
    return [this.app.lobby.name, BOLD];
  }

  hints(): KeyHint[] {
    const { app } = this;
    const { length } = app.lobby.waitingGames();
    const next = length > 0 ? app.hint('nextGame', text.waiting(length)) : [];
    return [...this.list.hints(), ...next, ...app.hint('chat'), ...app.hint('help'), ...app.hint('quit')];
  }

  help(): Help {
    return { paragraphs: text.lobbyHelp };
  }

  close(): void {
    this.list.reset();
  }

  press(input: Input): boolean {
    const { app } = this;
    const { club, name } = app.lobby;
    if (input.command === 'nextGame') app.openWaiting();
    else if (input.command === 'chat') app.push(chatPrompt(app, (words) => club.say(name, words)));
    // One Esc too many on the way back from a game must not end the visit.
    else if (input.key === 'escape')
      confirm(app, text.gamesWait, { label: playText.quit, choose: () => app.quit() });
    else return this.list.press(input);
    return true;
  }

  draw(body: Window): void {
    const { lobby, look } = this.app;
    const stage = body.centered(Math.min(body.width, LARGEST.width), Math.min(body.height, LARGEST.height));
    const [left, right] = stage.columns([REST, Math.floor(stage.width * 0.38)], 1);
    const [people, chat] = right.rows([Math.floor(stage.height / 3), REST]);
    this.list.draw(left.box(text.lobby, look.muted));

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

  private sections(): Section[] {
    const { app } = this;
    const { lobby, look } = app;
    const { club, name, games } = lobby;
    const isOwn = ({ players }: ListedGame): boolean => players.includes(name);
    const nameOf = (game: ListedGame): Wording =>
      isOwn(game)
        ? join(
            [
              text.against(game.players.filter((player) => player !== name).join()),
              club.program(game.game).game.title,
            ],
            ', ',
          )
        : describeGame(club, game);
    const entry = (game: ListedGame & Partial<LobbyGame>): Entry => ({
      key: game.id,
      label: join([nameOf(game), ...(game.inLeague ? [text.inLeague] : [])], ', '),
      note: game.yourTurn ? [text.yourTurn, look.good] : undefined,
      choose: () => app.openGame(game.id),
    });
    const action = (label: Wording, choose: () => void, note?: Wording): Entry => ({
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
        confirm(app, describeTerms(club, challenge), {
          label: text.withdraw,
          choose: () => app.perform(lobby.withdraw(challenge.to)),
        }),
      ),
    );
    const own = games.filter(isOwn).sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn));
    return [
      { heading: text.yourGames, entries: [...received, ...own.map(entry), ...sent] },
      {
        entries: [
          action(text.challengeSomeone, () => openChallengeForm(app)),
          action(text.standings, () => app.push(tablesScene(app))),
          ...club.programs.map(({ game }) => action(game.title, () => app.practise(game.id), text.practice)),
          action(text.settings, () => app.push(settingsScene(app))),
          ...(club.isOrganiser(name) ? [action(text.organise, () => openOrganiserMenu(app))] : []),
        ],
      },
      {
        heading: text.toWatch,
        entries: games.filter((game) => !isOwn(game) && club.games.hasBegun(game.id)).map(entry),
      },
      { heading: text.finished, entries: (findMember(club.state, name)?.recent ?? []).map(entry) },
    ];
  }
}
