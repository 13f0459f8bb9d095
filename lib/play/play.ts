import { leaveGame, type App, type RunningGame } from '../app';
import { join, type Wording } from '../basics';
import { Board } from '../board/board';
import { rulesAndKeys } from '../board/help';
import { boardStatus } from '../board/status';
import {
  countsDays,
  describeTimeControl,
  hintBan,
  isOver,
  redoTarget,
  runningSeat,
  stateOf,
  undoTarget,
} from '../game';
import type { GameTypes } from '../game';
import { think, type HandleNews } from '../runner';
import { enterHint, keysText } from '../terminal';
import type { Help, Input, KeyHint, KeyResponse, Scene, StyledText, Window } from '../terminal';
import { Clocks } from './clocks';
import { describeTally, EndMenu } from './end-menu';
import { LinkPanel } from './link-panel';
import { openPauseMenu } from './pause';
import { RequestPanel } from './request-panel';
import { rescueDialog, saveByHand } from './saving';
import { playText as text } from './text';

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
      hint: () => this.hint(),
      hear: (news) => this.hear(news),
    });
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
    const { setup, policy } = this.board.match;
    const terms = policy.timeControl
      ? [describeTimeControl(policy.timeControl)]
      : policy.fair
        ? [text.fair]
        : [];
    return join([this.app.game.describeSetup(setup), ...terms], ', ');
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

  hints(): KeyHint[] {
    const { app, board } = this;
    const { match, ownSeat, mayPause } = board.handle;
    const mayAct = ownSeat !== undefined || mayPause;
    const available = {
      undo: mayAct && undoTarget(match, ownSeat ?? 0) !== null,
      redo: mayAct && redoTarget(match, ownSeat ?? 0) !== null,
      hint: board.aim !== undefined && !hintBan(match),
      chat: this.online !== undefined && mayAct,
      help: true,
      quit: true,
    };
    const commands = (['undo', 'redo', 'hint', 'chat', 'help', 'quit'] as const).filter(
      (command) => available[command],
    );
    return [...this.boardHints(), ...commands.flatMap((command) => app.hint(command))];
  }

  help(): Help {
    const { app, endMenu } = this;
    if (!endMenu) return rulesAndKeys(app, this.online ? [app.keyRow(['chat'])] : []);
    return {
      paragraphs: [text.endingHelp],
      keys: [...endMenu.keys(), app.keyRow(['undo']), ['Ctrl-S', keysText.save]],
    };
  }

  draw(body: Window): void {
    if (this.isHidden) return;
    const { lower } = this.app.game.draw(body, { ...this.board.view, clocks: this.clocks.spans });
    this.online?.draw(lower);
    this.endMenu?.draw(lower);
    this.requests.draw(lower);
  }

  interrupts(input: Input): boolean {
    return this.board.interrupts(input);
  }

  press(input: Input): KeyResponse {
    const { app, board, running } = this;
    if (board.isSaving) return 'later';
    // The last animation hides the menu, and nobody chooses from a menu that they have not seen.
    const { endMenu } = this;
    board.playback.animator.finish();
    if (input.key === 'ctrl-s') saveByHand(app, running, (saved) => app.inform(saved));
    else if (input.command === 'quit') openPauseMenu(app, running);
    else
      return (
        this.online?.press(input) ||
        this.requests.press(input) ||
        board.press(input) ||
        (endMenu?.press(input) ?? this.endMenu !== undefined)
      );
    return true;
  }

  /** Nobody may study the board while its clock is stopped. */
  private get isHidden(): boolean {
    const { handle, playback, match } = this.board;
    const countsMinutes = !countsDays(match.policy.timeControl);
    return countsMinutes && !playback.isVisible && handle.mayPause && runningSeat(match) !== null;
  }

  private boardHints(): KeyHint[] {
    const { match, playback, failed, aim } = this.board;
    if (isOver(match)) return this.endMenu?.hints() ?? [];
    if (playback.pace)
      return [...playback.pace.hints(), ['→', keysText.step, { key: 'right', command: 'right' }]];
    if (failed) return [enterHint(keysText.tryAgain)];
    return aim ? this.app.game.controls.hints(stateOf(match)) : [];
  }

  private rest(): void {
    if (!isOver(this.board.match)) return;
    this.endMenu ??= new EndMenu(this.app, this.running);
    this.endMenu.enter();
  }

  /** Each press tells more: the threats if there are any, then the best move, then why it is the best. */
  private hint(): void {
    const { board, app } = this;
    const { match, tip, waiting } = board;
    board.handle.act({ type: 'hint' });
    const state = stateOf(match);
    const threats = !tip.explanation && !tip.advice && app.game.coaching.threats?.(state);
    if (threats) board.tip = { explanation: threats };
    else if (tip.move === undefined)
      waiting.for(think(app.context.thinker, match, 'advise', state), (advice) =>
        board.showMove(advice.move, advice),
      );
    else
      waiting.for(think(app.context.thinker, match, 'explain', state, tip.move), (explanation) => {
        board.showMove(tip.move);
        board.tip = { move: tip.move, explanation };
      });
  }

  private hear(news: HandleNews<G>): void {
    this.requests.hear(news);
    if (news.type !== 'changed') return;
    const { app, running } = this;
    this.online?.follow();
    this.clocks.follow();
    const reason = running.autosave?.failure;
    if (!app.unsaved) app.warn(reason);
    app.unsaved = reason && { reason, rescue: (goOn) => app.push(rescueDialog(app, running, reason, goOn)) };
    if (isOver(running.handle.match)) return;
    if (this.endMenu && news.change === 'undo' && !reason) app.inform(text.resultStays);
    this.endMenu?.leave();
    this.endMenu = undefined;
  }
}
