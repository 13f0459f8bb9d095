import { describeRated, leaveGame, type App, type RunningGame } from '../app';
import { join, present, type Wording } from '../basics';
import { Board } from '../board/board';
import { boardStatus } from '../board/status';
import {
  countsDays,
  describeTerms,
  formatTimeLeft,
  isCpu,
  isOver,
  runningSeat,
  SECOND,
  SHORT_OF_TIME_MS,
  shownUnit,
} from '../game';
import type { GameTypes } from '../game';
import type { Handle, HandleNews } from '../runner';
import { BOLD, keysText, onCommand, onKey, unlisted } from '../terminal';
import type { Input, KeyRow, Scene, StyledText, Window } from '../terminal';
import { describeTally, EndMenu } from './end-menu';
import { LinkPanel, RequestPanel } from './panels';
import { openPauseMenu } from './pause';
import { drawRobotPanel } from './robot-panel';
import { rescue, saveByHand } from './saving';
import { playText as text } from './text';

/** The players' clocks on screen. It asks for a frame only when the figure of the running one changes. */
class Clocks<G extends GameTypes> {
  private cancel: (() => void) | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
  ) {}

  /** One for each seat, in a game that has them. */
  get spans(): StyledText[] | undefined {
    const { look } = this.app;
    const match = this.handle.matchNow;
    return match.clock?.left.map((left, seat) => {
      if (isCpu(match.players[seat])) return ['', look.muted];
      const running = left <= SHORT_OF_TIME_MS ? look.bad : BOLD;
      return [formatTimeLeft(left), seat === runningSeat(match) || left === 0 ? running : look.muted];
    });
  }

  /** To be called whenever a clock may have started or changed. */
  follow(leftBefore?: number): void {
    this.stop();
    const match = this.handle.matchNow;
    const seat = runningSeat(match);
    const left = seat === null ? 0 : (match.clock?.left[seat] ?? 0);
    // A club can stop a clock just before its figure changes, which must not make frame after frame.
    const wait = left === leftBefore ? SECOND : left % shownUnit(left) || shownUnit(left);
    if (left > 0) this.cancel = this.app.after(wait, () => this.follow(left));
  }

  stop(): void {
    this.cancel?.();
  }
}

/** A game, or a series of them: at one keyboard, against a CPU, between CPUs or online. */
export class PlayScene<G extends GameTypes> implements Scene {
  private readonly board: Board<G>;
  private readonly clocks: Clocks<G>;
  private readonly requests: RequestPanel<G>;
  private readonly online: LinkPanel<G> | undefined;
  private stopListening: (() => void) | undefined;
  /** Set once the last move has been shown. */
  private endMenu: EndMenu<G> | undefined;

  constructor(
    private readonly app: App<G>,
    private readonly running: RunningGame<G>,
  ) {
    const { handle, link } = running;
    this.clocks = new Clocks(app, handle);
    this.requests = new RequestPanel(app, handle);
    this.online = link && new LinkPanel(app, handle, link, this);
    this.board = new Board(app, handle, {
      idle: () => this.rest(),

      hear: (news) => this.hear(news),
    });
  }

  get place(): string {
    return `save ${this.running.handle.match.id}`;
  }

  enter(): void {
    const { app, running, online } = this;
    this.board.enter();
    this.clocks.follow();
    this.stopListening ??= running.link?.listen((news) => app.handle(() => online?.hear(news)));
  }

  leave(): void {
    this.board.leave();
    this.endMenu?.leave();
    if (this.isHidden) this.clocks.stop();
  }

  close(): void {
    this.clocks.stop();
    this.stopListening?.();
    this.board.close();
    void this.app.context.track(leaveGame(this.running));
  }

  title(): Wording {
    const { game, context } = this.app;
    const { match } = this.board;
    // Whether it is rated comes first, since a long title is cut at its end.
    const terms = describeTerms(game, { setup: match.setup, ...match.policy });
    return join(present(describeRated(context, match), terms), ' · ');
  }

  corner(): StyledText | null {
    const { look, unsaved } = this.app;
    if (unsaved) return [text.notSaved, look.bad];
    const tally = describeTally(this.board.match);
    return this.online?.corner(tally) ?? (tally ? [tally, look.muted] : null);
  }

  status(): StyledText | null {
    return (
      this.online?.status() ??
      this.requests.status() ??
      this.endMenu?.status() ??
      boardStatus(this.app, this.board)
    );
  }

  keys(): KeyRow[] {
    const { app, board, running, endMenu } = this;
    // The last animation hides the menu, and nobody chooses from a menu that they have not seen.
    const isEnding = isOver(board.match) && !endMenu;
    return [
      unlisted('any', () => board.isSaving && 'later'),
      ...this.requests.keys(),
      ...board.moveKeys(),
      onCommand('quit', () => openPauseMenu(app, running)),
      ...(endMenu?.keys() ?? []),
      ...board.helpKeys(),
      ...(this.online?.keys() ?? []),
      onKey('ctrl-s', keysText.save, () => saveByHand(app, running, (saved) => app.inform(saved)), false),
      unlisted('any', () => isEnding),
    ];
  }

  help(): readonly Wording[] {
    return this.endMenu ? [text.endingHelp] : this.app.game.rulebook;
  }

  draw(body: Window): void {
    if (this.isHidden) return;
    const { lower, whole } = this.app.game.draw(body, { ...this.board.view, clocks: this.clocks.spans });
    const { endMenu, online } = this;
    if (!body.isNarrow) {
      // The menu that follows a game takes the chat's place, so the chat moves up.
      online?.draw(endMenu ? whole.sub(0, 0, whole.width, lower.top - whole.top) : lower);
    } else online?.draw(lower);
    drawRobotPanel(this.app, this.board.match, lower);
    endMenu?.draw(lower);
    this.requests.draw(lower);
  }

  interrupts(input: Input): boolean {
    return this.board.interrupts(input);
  }

  /** Nobody may study the board while its clock is stopped. */
  private get isHidden(): boolean {
    const { handle, playback, match } = this.board;
    const countsMinutes = !countsDays(match.policy.timeControl);
    return countsMinutes && !playback.isVisible && handle.mayPause && runningSeat(match) !== null;
  }

  private rest(): void {
    if (!isOver(this.board.match)) return;
    this.endMenu ??= new EndMenu(this.app, this.running);
    this.endMenu.enter();
  }

  private hear(news: HandleNews<G>): void {
    // This clears the notice, so it comes before any new one.
    if (news.type === 'changed') this.online?.follow();
    this.requests.hear(news);
    if (news.type !== 'changed') return;
    const { app, running } = this;
    this.clocks.follow();
    const reason = running.autosave?.failure;
    if (!app.unsaved) app.warn(reason);
    app.unsaved = reason && { reason, rescue: (goOn) => rescue(app, running, reason, goOn) };
    if (isOver(running.handle.match)) return;
    if (this.endMenu && news.change === 'undo' && !reason) app.inform(text.resultStays);
    this.endMenu?.leave();
    this.endMenu = undefined;
  }
}
