import { askIfLoss, nextHint, type App, type Tip } from '../app';
import { insist, present, Refusal } from '../basics';
import { hintBan, isDecided, redoTarget, stateOf, undoTarget } from '../game';
import type { Aim, BoardView, GameTypes, Match, Pointer, Seat } from '../game';
import type { Handle, HandleNews } from '../runner';
import {
  beforeAnyKey,
  confirmMove,
  isClicked,
  isDigit,
  keysText,
  onCommand,
  onKey,
  unlisted,
  Waiting,
} from '../terminal';
import type { Input, KeyRow } from '../terminal';
import { Cursor } from './cursor';
import { Playback } from './playback';
import { boardText as text } from './text';

interface Hooks<G extends GameTypes> {
  /** Called whenever the board is at rest and the CPU has nothing to do. */
  idle?(): void;
  /** Set where the board shows the best play anyway. */
  readonly hasNoHints?: boolean;
  /** Gets the game's news before the board does, and in the same frame. */
  hear?(news: HandleNews<G>): void;
}

/** A running game on screen. It turns keys and clicks into actions, and gives the view to draw. */
export class Board<G extends GameTypes> {
  tip: Tip<G> = {};
  /** Whether the CPU failed to answer, so that a drop asks it again. */
  failed = false;
  readonly cursor: Cursor<G>;
  readonly playback: Playback<G>;
  /** For a hint, or any other question of the scene's. */
  readonly waiting: Waiting;
  /** Stops following the game. */
  readonly close: () => void;
  private hintsGiven = 0;

  constructor(
    private readonly app: App<G>,
    readonly handle: Handle<G>,
    private readonly hooks: Hooks<G>,
  ) {
    this.cursor = new Cursor(app.game.controls, stateOf(handle.match), app.guard.reactionTime());
    this.playback = new Playback(app, handle, hooks.idle);
    this.waiting = new Waiting(app);
    this.close = handle.listen((news) => app.handle(() => this.hear(news)));
  }

  get match(): Match<G> {
    return this.handle.match;
  }

  /** Whether a change is being saved. That is quick, so the scene holds all keys until it is done. */
  get isSaving(): boolean {
    return this.handle.isWaiting && !this.match.policy.online;
  }

  /** A person may aim while the opponent thinks. */
  get aim(): Aim<G> | undefined {
    const { ownSeat: seat, session } = this.handle;
    return seat === undefined || isDecided(session) ? undefined : { seat, move: this.cursor.move };
  }

  get view(): BoardView<G> {
    const { match, aim, tip, playback, cursor, handle } = this;
    const { guard } = this.app;
    const pointer: Pointer<G> = {
      aim: (move) => {
        guard.expectAnotherClick();
        cursor.aim(move);
      },
      drop: (move, isLargeEnough) => {
        playback.animator.finish();
        if (guard.wasTap && !isLargeEnough) {
          pointer.aim(move);
          return this.app.inform(text.tapDrop);
        }
        if (this.onlyAims(move) || handle.needsCpu || handle.isWaiting) return;
        this.drop(move);
      },
    };
    const { explanation, advice } = tip;
    return {
      match,
      aim,
      pointer: aim && pointer,
      explanation,
      advice,
      frame: playback.animator.frame,
      look: this.app.look,
    };
  }

  enter(): void {
    this.playback.isVisible = true;
    this.playback.proceed();
  }

  leave(): void {
    this.playback.isVisible = false;
    this.playback.stop();
    this.waiting.stop();
  }

  show(tip: Tip<G>): void {
    this.tip = tip;
    if (tip.move !== undefined) this.cursor.aim(tip.move);
  }

  /** Once a spinner shows, undo and quit act at once, ahead of any keys that were typed before them. */
  interrupts({ command }: Input): boolean {
    const isLong = this.playback.thinking.glyph || this.waiting.spinner.glyph || this.match.policy.online;
    return Boolean(isLong) && (command === 'undo' || command === 'quit');
  }

  /** The keys that aim and drop, or that pace a game between CPUs. */
  moveKeys(): KeyRow[] {
    const { app, playback, failed, aim } = this;
    const skipAnimation = beforeAnyKey(() => playback.animator.finish());
    if (isDecided(this.handle.session)) return [skipAnimation];
    if (playback.pace) return [skipAnimation, ...playback.keys(playback.pace)];
    const run = (input: Input): unknown => this.play(input);
    const own = app.game.controls.keys(stateOf(this.match));
    return [
      skipAnimation,
      ...present(failed && onKey('drop', keysText.tryAgain, run)),
      ...own.map((row) => ({ ...row, run, isOnLine: row.isOnLine && !failed && aim !== undefined })),
      onKey('mouse', keysText.mouse, undefined, false),
    ];
  }

  /** Undo, redo and hint. One that cannot be used now is off the bottom line, and says why when it is pressed. */
  helpKeys(): KeyRow[] {
    const { match, ownSeat, mayPause, session } = this.handle;
    const mayAct = ownSeat !== undefined || mayPause;
    const hasHints = !this.hooks.hasNoHints && !isDecided(session) && !this.playback.pace;
    return present(
      onCommand('undo', () => this.step('undo'), mayAct && undoTarget(match, ownSeat ?? 0) !== null),
      !match.goal &&
        onCommand('redo', () => this.step('redo'), mayAct && redoTarget(match, ownSeat ?? 0) !== null),
      hasHints &&
        (hintBan(match)
          ? unlisted('hint', () => this.hint())
          : onCommand('hint', () => this.hint(), this.aim !== undefined)),
    );
  }

  /** Whether a drop or a hint must wait until it is the player's turn. */
  private get isBusy(): boolean {
    const { isWaiting, isThinking, ownSeat } = this.handle;
    return isWaiting || (isThinking && ownSeat !== undefined);
  }

  private step(type: 'undo' | 'redo'): void {
    if (this.playback.pace) this.playback.pace.paused = true;
    const act = (): void => this.handle.act({ type });
    if (type === 'undo' && undoTarget(this.match, this.handle.ownSeat ?? 0) !== null)
      askIfLoss(this.app, this.match, 'help', act);
    else act();
  }

  private hint(): unknown {
    const { app, handle, waiting } = this;
    if (this.isBusy) return 'later';
    if (handle.needsCpu) return handle.resume();
    if (waiting.active) return true;
    handle.check({ type: 'hint' });
    const give = (tip: Tip<G>): void => {
      handle.act({ type: 'hint' });
      this.hintsGiven++;
      this.show(tip);
    };
    // The hint is found before it is counted, so that one that is refused costs nothing.
    return waiting.for(nextHint(app.context, this.match, this.hintsGiven, this.tip), (tip) =>
      askIfLoss(app, this.match, 'help', () => give(tip)),
    );
  }

  private play(input: Input): unknown {
    const { app, handle, cursor } = this;
    if (cursor.steer(stateOf(this.match), input)) return true;
    const shortcut = isDigit(input.key) ? app.game.controls.shortcut?.(input.key) : undefined;
    if (shortcut === undefined && input.command !== 'drop') return false;
    if (isClicked(input) && !handle.needsCpu && this.onlyAims(cursor.move)) return true;
    // A drop that follows a request for a hint is meant for the hinted move.
    if (this.isBusy || (!this.hooks.hasNoHints && this.waiting.active && shortcut === undefined))
      return 'later';
    if (shortcut !== undefined) app.guard.ignoreNextEnter({ howeverLate: true });
    return handle.needsCpu ? handle.resume() : this.drop(shortcut ?? cursor.move);
  }

  /** One tap never plays a move, since a finger may slip: it aims, and a second tap plays. */
  private onlyAims(move: G['move']): boolean {
    const { app, cursor } = this;
    const { formatMove } = app.game;
    if (!app.guard.wasTap || (cursor.isAimed && formatMove(move) === formatMove(cursor.move))) return false;
    cursor.aim(move);
    app.guard.expectAnotherClick();
    app.inform(text.tapAgain);
    return true;
  }

  private drop(move: G['move']): void {
    const { app, handle, cursor } = this;
    insist(!cursor.displaced.isRunning, text.dropCancelled);
    const choose = (): void => {
      handle.act({ type: 'move', move });
      cursor.aim(move);
      cursor.restart(stateOf(this.match));
    };
    const state = stateOf(this.match);
    const warning = state.turn === handle.ownSeat && app.game.fatalWarning?.(state, move);
    if (warning) confirmMove(app, warning, { label: text.dropAnyway, choose });
    else choose();
  }

  private hear(news: HandleNews<G>): void {
    const { app, playback } = this;
    this.hooks.hear?.(news);
    if (news.type === 'thinking') {
      this.failed = false;
      playback.thinking.start();
    } else if (news.type === 'failed') {
      this.failed = true;
      playback.stop();
      // Enter now means to try again, even straight after a digit.
      app.guard.acceptNextEnter();
      app.guard.discardHeldKeys();
      app.warn(news.reason);
    } else if (news.type === 'answered') {
      if (news.reason) throw new Refusal(news.reason);
      if (playback.isVisible) app.guard.releaseHeldKeys();
    } else if (news.type === 'changed' && news.change !== 'hint') {
      const mover = news.change === 'move' ? news.event.seat : undefined;
      // A verdict leaves the position as it is, and the player may already be aiming the next move.
      if (news.change !== 'verdict') this.settleCursor(mover);
      this.change(mover !== undefined);
    }
  }

  private settleCursor(mover?: Seat): void {
    const state = stateOf(this.match);
    if (mover !== undefined && !this.handle.ownSeats.includes(mover)) this.cursor.adapt(state);
    else this.cursor.restart(state);
  }

  private change(isMove: boolean): void {
    const { app, handle, playback } = this;
    this.waiting.stop();
    this.hintsGiven = 0;
    this.tip = { explanation: handle.session.verdict?.explanation };
    // Keys typed ahead for the board must not land in the menu that follows the game.
    if (playback.isVisible && isDecided(handle.session) && !this.isSaving) app.guard.discardHeldKeys();
    else if (playback.isVisible) app.guard.releaseHeldKeys();
    playback.show(isMove);
  }
}
