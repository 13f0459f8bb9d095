import { App, type Context, type Routes } from '../../app';
import { attempt, localize, present, sentences } from '../../basics';
import { routes } from '../../cli/routes';
import type { GameTypes } from '../../game';
import { dialog, onKey, yesOrNo } from '../../terminal';
import type { Device, Frame, InputEvent, KeyRow, Scene } from '../../terminal';
import { Terminal } from '../../terminal/device/terminal';
import { runShell } from '../../terminal/run-shell';
import type { Account } from '../account';
import type { Browser } from '../browser';
import { describeBeginning, describeNotice, describeReceived, describeWait } from '../describe';
import type { Lobby } from '../lobby';
import type { ClubNews } from '../presences';
import type { RemoteTerminal } from '../remote-terminal';
import { clubText } from '../text';
import { podiumScene } from '../tournaments/projector';
import { greetings } from './account';
import { GameScene } from './game-scene';
import { LobbyScene } from './lobby-scene';
import { memberScene } from './members';
import { FramePacer, InputPacer } from './pacing';
import { returnTo } from './places';
import type { ClubScene, ClubShell } from './shell';
import { screenText as text } from './text';

/** A notice counts as shown this long after the status line has got it, by when its frame has been sent. */
const SHOWN_AFTER_MS = 100;
const MOST_NOTICES_AT_ONCE = 2;
const NOTICE_MS = 5000;
/** Those who played the last game see its end first. */
const PODIUM_AFTER_MS = 2000;

/** A member's full screen: the lobby, and from it the scenes of either game. */
export class ClubApp extends App<GameTypes> implements ClubShell {
  readonly lobbyScene = new LobbyScene(this);
  /** Whether the member is in one game's own menus, to which that game's scenes then lead back. */
  private isPractising = false;
  private gameScene: GameScene | undefined;
  private greetings: Scene[] = [];
  /** The box that calls the member to a live game. */
  private call: Scene | undefined;
  private challengers = new Set<number>();
  private wasOrganiser = false;
  private timedNotice: unknown;
  private redraw: (() => void) | undefined;
  private readonly frames = new FramePacer(this);
  private readonly input = new InputPacer(this.device, (events) => {
    this.frames.hurry();
    super.receive(events);
  });

  constructor(
    device: Device,
    readonly lobby: Lobby,
    readonly account: Account,
    private readonly contextFor: (game: string) => Context<GameTypes>,
    readonly browser?: Browser,
  ) {
    const usual = routes<GameTypes>();
    const menu: Routes<GameTypes>['menu'] = (app) => (this.isPractising ? usual.menu(app) : this.toLobby());
    super(device, contextFor(lobby.club.programs[0].game.id), { ...usual, menu }, []);
  }

  override get title(): string {
    const { language } = this.locale;
    const title = this.isOpen(this.lobbyScene) ? text.club[language] : super.title;
    // Whoever has left a live game, or has not gone to it, is reminded on every screen.
    const live = this.lobby.club.games.liveGameOf(this.lobby.id);
    return live && live !== this.openGameScene?.opened.game
      ? `${title} · ${text.liveGameOn[language]}`
      : title;
  }

  override allowsAnimation(): boolean {
    return super.allowsAnimation() && this.lobby.club.allowsAnimation();
  }

  /** Opens the first scene. A live game comes before everything but a first password, since its clock may be running. */
  arrive(): void {
    const { lobby } = this;
    const live = lobby.club.games.liveGameOf(lobby.id);
    this.challengers = new Set(lobby.received.map(({ from }) => from));
    this.wasOrganiser = lobby.member.isOrganiser;
    this.greetings = greetings(this);
    const place = live ? `${live.match.rules.id} game ${live.match.id}` : this.browser?.lastPlace;
    if (!place || this.account.firstPassword) return this.toLobby();
    // The greetings wait for a longer stay in the lobby.
    const waiting = this.greetings.splice(0);
    this.toLobby();
    this.greetings = waiting;
    // A second Enter after the password must not drop a piece.
    this.guard.ignoreNextEnter();
    attempt(() => returnTo(this, place));
  }

  greet(): void {
    const next = this.greetings.shift();
    if (next) this.push(next);
  }

  toLobby(): void {
    this.isPractising = false;
    this.go(this.lobbyScene);
  }

  /** Switches to another game. Scenes that are open, other than the lobby's, keep using the old game. */
  useGame(game: string): void {
    if (game !== this.game.id) this.use(this.contextFor(game));
    this.ownScreens = this.lobby.club.program(game).screens ?? [];
  }

  redrawIn(milliseconds: number): void {
    this.redraw ??= this.after(milliseconds, () => (this.redraw = undefined));
  }

  practise(game: string, open?: () => void): void {
    this.openOverLobby(game, () => {
      this.isPractising = true;
      this.routes.menu(this);
      open?.();
    });
  }

  openOverLobby(game: string, open: () => void): void {
    this.useGame(game);
    // A long record is read first, in slices, so that it holds up nobody else.
    this.perform(this.context.profile.load(), () => {
      if (!this.isOpen(this.lobbyScene)) return;

      this.lobby.club.present.setActivity(this.lobby.id, 'practising');
      open();
    });
  }

  openGame(id: string): void {
    const { rules } = this.lobby.club.games.get(id).match;
    this.onceSafe(() => {
      const opened = this.lobby.open(id);
      // The open scenes are closed while their game is still the present one. The greetings wait for a longer stay.
      const waiting = this.greetings.splice(0);
      this.toLobby();
      this.greetings = waiting;
      this.useGame(rules.id);
      // The end of the game will need the member's record.
      void this.context.track(this.context.profile.load());
      this.go((this.gameScene = new GameScene(this, opened)));
      this.lobby.club.present.setActivity(
        this.lobby.id,
        opened.handle.ownSeat === undefined ? 'watching' : 'playing',
      );
    });
  }

  openMember(id: number): void {
    this.push(memberScene(this, id));
  }

  /** Going back from a game's first scene leads to the lobby, and from the lobby out of the club. */
  override pop(): void {
    if (this.depth === 1 && !this.isOpen(this.lobbyScene)) this.toLobby();
    else super.pop();
  }

  hear(news: ClubNews): boolean {
    const isInLobby = this.isOpen(this.lobbyScene);
    const showsLobby = isInLobby || this.openGameScene?.awaitedTournament !== undefined;
    if (news.type === 'began') this.handle(() => this.hearOfGame(news));
    else if (news.type === 'own') this.hearOwn(isInLobby);
    else if (news.type === 'announced')
      this.handle(() => this.top === this.lobbyScene || this.inform(clubText.announcement(news.words)));
    else if (news.type === 'lobby' && showsLobby) this.handle(() => undefined);
    return showsLobby || news.type === 'began' || news.type === 'announced';
  }

  override receive(events: readonly InputEvent[]): void {
    if (this.topScene.givesWay) this.lobby.club.games.noteActive(this.lobby.id);
    if (!this.input.add(events)) this.quit(text.flood, true);
  }

  /** Whoever has a live game can go to it from any screen. */
  override keysOf(scene: Scene): KeyRow[] {
    const live = this.lobby.club.games.liveGameOf(this.lobby.id);
    const isElsewhere =
      live && live !== this.openGameScene?.opened.game && scene !== this.lobbyScene && !scene.overlay;
    return [
      ...super.keysOf(scene),
      ...present(isElsewhere && onKey('nextGame', text.goToGame, () => this.openGame(live.match.id))),
    ];
  }

  /** Without one, a phone would be locked out. */
  protected override get usesMouse(): boolean {
    return this.browser !== undefined || super.usesMouse;
  }

  protected override draw(): Frame {
    const frame = super.draw();
    const place = this.place ?? (this.isPractising && 'menu');
    this.browser?.tell({ entry: frame.entry, place: place ? `${this.game.id} ${place}` : undefined });
    this.browser?.offer(this.topScene.file);
    return frame;
  }

  protected override showFrame(): void {
    // In a tournament the status line says what comes next, so a notice may cover it only for a while.
    const { notice, lobby } = this;
    if (
      notice &&
      notice !== this.timedNotice &&
      (this.topScene.isPublic || lobby.tournaments[0]?.has(lobby.id))
    ) {
      this.timedNotice = notice;
      this.after(NOTICE_MS, () => this.notice === notice && this.clearNotice());
    }
    // A move is stored within a moment, so one frame can show both the key and its result.
    if (this.frames.allows({ mayWait: this.openGameScene?.opened.handle.isWaiting })) super.showFrame();
  }

  private get openGameScene(): GameScene | undefined {
    if (this.gameScene && !this.isOpen(this.gameScene)) this.gameScene = undefined;
    return this.gameScene;
  }

  private get topScene(): ClubScene {
    return this.top;
  }

  /** Whoever is busy sees it when they are back in the lobby. */
  private showPodium(id: number): void {
    const tournament = this.lobby.club.director.get(id);
    if (this.topScene.isPublic || tournament.podium.length === 0) return;
    const isConcerned = this.isOpen(this.lobbyScene) || tournament.rowOf(this.lobby.id);
    if (!this.topScene.givesWay || !isConcerned) return void this.greetings.push(podiumScene(this, id));
    this.clearNotice();
    this.guard.ignoreNextEnter();
    this.push(podiumScene(this, id));
  }

  private hearOwn(isInLobby: boolean): void {
    const { lobby, challengers, openGameScene: scene } = this;
    const { club, name } = lobby;
    const { notices, count, shown } = lobby.takeNotices(...(scene?.games ?? []));
    const { received } = lobby;
    this.challengers = new Set(received.map(({ from }) => from));
    const messages = [
      ...notices.flatMap((notice) => ('tournamentEnded' in notice ? [] : describeNotice(club, notice, name))),
      ...received.flatMap((one) => (challengers.has(one.from) ? [] : describeReceived(club, one))),
    ];
    for (const notice of notices)
      if ('tournamentEnded' in notice)
        this.after(PODIUM_AFTER_MS, () => this.showPodium(Number(notice.tournamentEnded)));
    // The screens that an organiser has open show what members may not see.
    if (this.wasOrganiser && !lobby.member.isOrganiser && !scene) this.handle(() => this.toLobby());
    this.wasOrganiser = lobby.member.isOrganiser;
    if (this.top === this.call && !club.games.liveGameOf(lobby.id)) this.handle(() => this.pop());
    if (count > 0) this.device.after(SHOWN_AFTER_MS, shown);
    if (scene?.refresh() || isInLobby || messages.length > 0)
      this.handle(
        () => messages.length > 0 && this.inform(sentences(...messages.slice(-MOST_NOTICES_AT_ONCE))),
      );
  }

  private hearOfGame(news: Extract<ClubNews, { type: 'began' }>): void {
    const { lobby, topScene: top, openGameScene: scene } = this;
    const game = lobby.ownGames.find(({ id }) => id === news.id);
    if (!game || top.isPublic) return;
    const opens = !news.isOpened && (game.isLive ? top.givesWay : top === this.lobbyScene);

    if (game.isLive && this.context.settings.current.bell) this.device.bell();
    if (opens) {
      news.isOpened = true;
      // An Enter that was meant for the lobby must not drop a piece.
      this.guard.ignoreNextEnter();
      this.openGame(game.id);
    }
    const message = describeBeginning(lobby.club, game, lobby.name);
    if (!game.isLive) return this.inform(message);
    // The board's own status line counts down to the first move.
    if (opens || scene?.opened.game.match.id === game.id) return this.clearNotice();
    const heading = {
      title: text.liveGameOn,
      message: sentences(message, describeWait(lobby.club.games.get(game.id), lobby.id)),
    };
    const answers = yesOrNo(
      { label: text.goToGame, choose: () => this.openGame(game.id) },
      { label: text.notYet },
    );
    this.guard.ignoreNextEnter();
    this.push((this.call = dialog(this, heading, answers.reverse())));
  }
}

/** A member's visit on the full screen. */
export class ClubScreen {
  private app: ClubApp | undefined;

  constructor(
    private readonly lobby: Lobby,
    private readonly account: Account,
    private readonly remote: RemoteTerminal,
  ) {}

  hear(news: ClubNews): boolean {
    return this.app?.hear(news) ?? false;
  }

  async run(): Promise<void> {
    const { lobby, account, remote } = this;
    const { input, output, facts } = remote;
    const terminal = new Terminal({ input, output, size: () => remote.size(), env: facts.env });
    const contextFor = (game: string): Context<GameTypes> =>
      lobby.club.contextFor(lobby.id, game, remote.localeFacts, remote.gone);
    const { shell, exit, close } = runShell(
      terminal,
      (device) => new ClubApp(device, lobby, account, contextFor, remote.browser),
      (app) => app.arrive(),
    );
    this.app = shell;
    remote.locale = () => shell.locale;
    remote.onResize = () => terminal.redraw();
    remote.beforeEnd = close;
    const how = await exit;
    if (how.cause === 'error') throw how.error;
    if (how.cause !== 'quit') return;
    // Print the first password again: the full screen has been cleared, and a small window may not have shown it.
    const password = account.firstPassword;
    if (password) output.write(`${localize(clubText.yourPassword(password), shell.locale)}\r\n`);
    if (password && (await remote.delivered())) account.noteWelcomed();
    remote.end(how.farewell, Number(how.failed));
  }
}
