import { App, type Context, type Routes, type RunningGame } from '../../app';
import { sentences } from '../../basics';
import { routes } from '../../cli/routes';
import { isOver, type GameTypes } from '../../game';
import { PlayScene } from '../../play/play';
import { onKey, type Device, type InputEvent, type KeyRow, type StyledText } from '../../terminal';
import { Terminal } from '../../terminal/device/terminal';
import { runShell } from '../../terminal/run-shell';
import { changesLobbyOf, type ClubNews } from '../club';
import type { Lobby } from '../lobby';
import type { RemoteTerminal } from '../remote-terminal';
import { findMember } from '../state';
import { clubText as text } from '../text';
import { LobbyScene } from './lobby-scene';
import { FramePacer, InputPacer } from './pacing';
import { secretScene, type ClubShell } from './shell';

/** The usual board, with a key that goes to the next game in which it is the member's turn, and the rating at the end. */
class GameScene extends PlayScene<GameTypes> {
  private shown: { waiting: number; rating?: number } = { waiting: 0 };

  constructor(
    private readonly shell: ClubShell,
    private readonly game: RunningGame<GameTypes>,
  ) {
    super(shell, game);
  }

  /** Whether something outside this game has changed what its screen should show. */
  isOutdated(): boolean {
    return this.waiting !== this.shown.waiting || this.rating !== this.shown.rating;
  }

  override corner(): StyledText | null {
    const { rating } = this;
    return rating === undefined || this.game.handle.match.series
      ? super.corner()
      : [text.yourRating(rating), this.shell.look.accent];
  }

  override keys(): KeyRow[] {
    const { waiting } = (this.shown = { waiting: this.waiting, rating: this.rating });
    const { shell } = this;
    const { handle } = this.game;
    const openNext = (): unknown =>
      handle.isWaiting ? 'later' : shell.openGame(shell.lobby.nextWaiting(handle.match.id));
    return [...super.keys(), onKey('nextGame', text.waiting(waiting), openNext, waiting > 0)];
  }

  private get waiting(): number {
    return this.shell.lobby.waitingGames(this.game.handle.match.id).length;
  }

  /** The player's new club rating, once this game's result has been counted. */
  private get rating(): number | undefined {
    const { match, ownSeat } = this.game.handle;
    if (!isOver(match) || ownSeat === undefined) return undefined;
    const { club, name } = this.shell.lobby;
    const standing = findMember(club.state, name)?.standings[match.rules.id];
    const isCounted = !club.state.games.some(({ id }) => id === match.id);
    return standing && isCounted ? Math.round(standing.rating) : undefined;
  }
}

/** A member's full screen: the lobby, and from it the scenes of either game. */
export class ClubApp extends App<GameTypes> implements ClubShell {
  readonly lobbyScene = new LobbyScene(this);
  /** Whether the member is in one game's own menus, to which that game's scenes then lead back. */
  private isPractising = false;
  private readonly frames = new FramePacer(this);
  private readonly input = new InputPacer(this.device, (events) => {
    this.frames.hurry();
    super.receive(events);
  });

  constructor(
    device: Device,
    readonly lobby: Lobby,
    private readonly contextFor: (game: string) => Context<GameTypes>,
  ) {
    const usual = routes<GameTypes>();
    const menu: Routes<GameTypes>['menu'] = (app) => (this.isPractising ? usual.menu(app) : this.toLobby());
    super(device, contextFor(lobby.club.programs[0].game.id), { ...usual, menu }, []);
  }

  override get title(): string {
    return this.isOpen(this.lobbyScene) ? text.club[this.locale.language] : super.title;
  }

  override allowsAnimation(): boolean {
    return super.allowsAnimation() && this.lobby.club.animations.allows();
  }

  toLobby(): void {
    this.isPractising = false;
    this.go(this.lobbyScene);
  }

  /** Switches to another game. Call it only from the lobby's scenes, since all others keep using the old game. */
  useGame(game: string): void {
    if (game !== this.game.id) this.use(this.contextFor(game));
    this.ownScreens = this.lobby.club.program(game).screens ?? [];
  }

  practise(game: string): void {
    this.useGame(game);
    this.isPractising = true;
    this.routes.menu(this);
  }

  openGame(id: string): void {
    const running = this.lobby.open(id);
    this.toLobby();
    this.useGame(running.handle.match.rules.id);
    this.go(new GameScene(this, running));
  }

  /** Going back from a game's first scene leads to the lobby, and from the lobby out of the club. */
  override pop(): void {
    if (this.depth === 1 && !this.isOpen(this.lobbyScene)) this.toLobby();
    else super.pop();
  }

  hear(news: ClubNews): void {
    const { lobby, lobbyScene } = this;
    if (news.type === 'challenged' && news.to === lobby.name)
      this.handle(() => this.inform(text.challengesYou(news.from)));
    else if (news.type === 'declined' && news.from === lobby.name)
      this.handle(() => this.warn(text.declined(news.to)));
    else if (news.type === 'accepted' && news.openFor.has(lobby.name))
      this.handle(() => {
        if (this.top === lobbyScene && news.openFor.delete(lobby.name)) {
          // An Enter that was meant for the lobby must not drop a piece.
          this.guard.ignoreNextEnter();
          this.openGame(news.id);
        }
        this.inform(text.accepted(news.by));
      });
    else if (news.type === 'said' || changesLobbyOf(lobby.name, news)) {
      const { top } = this;
      const isOutdated = top instanceof GameScene ? top.isOutdated() : this.isOpen(lobbyScene);
      if (isOutdated) this.handle(() => undefined);
    }
  }

  override receive(events: readonly InputEvent[]): void {
    if (!this.input.add(events)) this.quit(text.flood, true);
  }

  protected override showFrame(): void {
    if (this.frames.allows()) super.showFrame();
  }
}

/** A member's visit on the full screen, until they quit or are gone. `password` is a new member's. */
export async function runScreen(lobby: Lobby, remote: RemoteTerminal, password?: string): Promise<void> {
  const { club, name } = lobby;
  const { input, output, facts } = remote;
  const terminal = new Terminal({ input, output, size: () => remote.size(), env: facts.env });
  const { shell, exit, close } = runShell(
    terminal,
    (device) =>
      new ClubApp(device, lobby, (game) => club.contextFor(name, game, remote.localeFacts, remote.gone)),
    (app) => {
      app.toLobby();
      if (password) app.push(secretScene(app, text.welcome(name), text.yourPassword(password)));
    },
  );
  remote.locale = () => shell.locale;
  remote.onResize = () => terminal.redraw();
  remote.beforeEnd = close;
  const stopListening = club.news.add((news) => shell.hear(news));
  const how = await exit;
  stopListening();
  if (how.cause === 'error') throw how.error;
  // Print the new password again: the full screen has been cleared, and a small window may not have shown it.
  const reminder = password && text.yourPassword(password);
  if (how.cause === 'quit') remote.end(sentences(how.farewell, reminder), Number(how.failed));
}
