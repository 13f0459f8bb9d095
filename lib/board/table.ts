import type { Explanation } from '../game/coach';
import { stateOf, type Match } from '../game/match';
import { isCpu, isHuman, type Player } from '../game/player';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { isDecided } from '../game/session';
import type { Aim, BoardView } from '../game/game';
import type { News, Runner } from '../runner/runner';
import { playText as text } from '../play/text';
import { Animator } from '../terminal/widgets/animator';
import { confirmMove } from '../terminal/widgets/dialog';
import { isDigit, type Input } from '../terminal/widgets/keymap';
import { Pace } from '../terminal/widgets/pace';
import type { Response } from '../terminal/widgets/scene';
import { Spinner } from '../terminal/widgets/spinner';
import { Waiting } from '../terminal/widgets/waiting';
import type { App } from '../app/app';
import { Cursor } from './cursor';

/** A drop this soon after the opponent took the aimed piece was meant for that piece. */
const REACTION_MS = 1000;

/** What is shown about the present position, until it changes. */
export interface Tip<G extends GameTypes> {
  readonly explanation?: Explanation<G>;
  readonly advice?: G['advice'];
  readonly move?: G['move'];
}

interface Hooks {
  /** Called whenever the board is at rest and the CPU has nothing to do. */
  idle?(): void;
  hint?(): void;
}

/** A running game on screen: it turns input into events, animates each move, and then lets a CPU reply. */
export class Table<G extends GameTypes> {
  tip: Tip<G> = {};
  /** Whether the CPU failed to answer, so that a drop asks it again. */
  failed = false;
  readonly cursor: Cursor<G>;
  readonly animator: Animator;
  /** For a hint, or any other question of the scene's. */
  readonly waiting: Waiting;
  readonly thinking: Spinner;
  /** Only a game between CPUs has one. */
  readonly pace: Pace | undefined;
  private visible = false;

  constructor(
    private readonly app: App<G>,
    readonly runner: Runner<G>,
    private readonly hooks: Hooks,
  ) {
    this.cursor = new Cursor(app.game.controls, stateOf(runner.match));
    this.animator = new Animator(app, () => this.proceed());
    this.waiting = new Waiting(app);
    this.thinking = new Spinner(app);
    this.pace = runner.match.players.every(isCpu) ? new Pace(app, false) : undefined;
    runner.listen((news) => app.handle(() => this.hear(news)));
  }

  get match(): Match<G> {
    return this.runner.match;
  }

  get isAnimating(): boolean {
    return this.animator.frame !== undefined;
  }

  /** A person may aim while the opponent thinks. */
  get aim(): Aim<G> | undefined {
    const { ownSeat: seat, session } = this.runner;
    return seat === undefined || isDecided(session) ? undefined : { seat, move: this.cursor.move };
  }

  get view(): BoardView<G> {
    const { match, aim, tip, animator, cursor } = this;
    const pointer = {
      aim: (move: G['move']) => cursor.aim(move),
      drop: (move: G['move']) => {
        animator.finish();
        if (!this.runner.needsCpu) this.drop(move);
      },
    };
    return {
      match,
      aim,
      pointer: aim && pointer,
      explanation: tip.explanation,
      advice: tip.advice,
      frame: animator.frame,
      look: this.app.look,
    };
  }

  enter(): void {
    this.visible = true;
    this.proceed();
  }

  leave(): void {
    this.visible = false;
    this.halt();
  }

  /** Lets the game go on after a move has been shown. */
  proceed(): void {
    if (!this.visible) return;
    if (!this.runner.needsCpu) this.hooks.idle?.();
    else if (this.pace) this.pace.schedule(() => this.runner.resume());
    else this.runner.resume();
  }

  showMove(move: G['move'], advice?: G['advice']): void {
    this.tip = { move, advice };
    this.cursor.aim(move);
  }

  /** A wait that is long enough to show must not hold up the keys that get out of it. */
  interrupts({ command }: Input): boolean {
    return (
      Boolean(this.thinking.glyph || this.waiting.spinner.glyph) && (command === 'undo' || command === 'quit')
    );
  }

  press(input: Input): Response {
    const { command } = input;
    this.animator.finish();
    if (command === 'undo' || command === 'redo') {
      if (this.pace) this.pace.paused = true;
      this.runner.act({ type: command });
      return true;
    }
    if (isDecided(this.runner.session)) return false;
    return this.pace ? this.watch(this.pace, input) : this.play(input);
  }

  private watch(pace: Pace, input: Input): boolean {
    if (pace.press(input)) this.proceed();
    else if (input.command === 'right' || input.command === 'drop') {
      pace.paused = true;
      pace.stop();
      this.runner.resume();
    } else return false;
    return true;
  }

  private play(input: Input): Response {
    const { app, runner, cursor, hooks } = this;
    if (cursor.steer(stateOf(this.match), input)) return true;
    const shortcut = isDigit(input.key) ? app.game.controls.shortcut?.(input.key) : undefined;
    const wantsHint = input.command === 'hint' && hooks.hint;
    if (shortcut === undefined && input.command !== 'drop' && !wantsHint) return false;

    if (runner.isThinking) return 'later';
    // A drop that follows a request for a hint is meant for the hinted move.
    if (hooks.hint && this.waiting.active && shortcut === undefined) return wantsHint ? true : 'later';
    if (shortcut !== undefined) app.ignoreNextEnter(Infinity);
    if (runner.needsCpu) runner.resume();
    else if (wantsHint) hooks.hint?.();
    else this.drop(shortcut ?? cursor.move);
    return true;
  }

  private drop(move: G['move']): void {
    const { app, runner, cursor } = this;
    if (app.host.now() - cursor.displacedAt < REACTION_MS) throw new Refusal(text.dropCancelled);
    const choose = (): void => {
      runner.act({ type: 'move', move });
      cursor.aim(move);
      cursor.restart(stateOf(this.match));
    };
    const state = stateOf(this.match);
    const warning = state.turn === runner.ownSeat && app.game.fatalWarning?.(state, move);
    if (warning) confirmMove(app, warning, { label: text.dropAnyway, choose });
    else choose();
  }

  private hear(news: News<G>): void {
    const { app } = this;
    if (news.type === 'thinking') {
      this.failed = false;
      this.thinking.start();
    } else if (news.type === 'failed') {
      this.failed = true;
      this.halt();
      // Enter now means to try again, even straight after a digit.
      app.ignoreNextEnter(0);
      app.release({ discard: true });
      app.warn(news.reason);
    } else if (news.type === 'replaced') this.change();
    else if (news.type === 'changed' && news.change !== 'hint')
      this.change(news.change === 'move' ? this.match.players[news.event.seat] : undefined);
  }

  private change(mover?: Player): void {
    const { app, match, cursor, runner } = this;
    this.halt();
    this.tip = { explanation: runner.session.verdict?.explanation };
    if (mover && !isHuman(mover)) cursor.adapt(stateOf(match), app.host.now());
    else cursor.restart(stateOf(match));
    // Keys typed ahead for the board must not land in the menu that follows the game.
    if (this.visible) app.release({ discard: isDecided(runner.session) });
    const animated =
      mover && this.visible && !this.pace?.isHurried && app.context.settings.current.animations;
    this.animator.start(animated ? app.game.animation(match) : []);
  }

  private halt(): void {
    this.runner.pause();
    for (const running of [this.animator, this.waiting, this.thinking, this.pace]) running?.stop();
  }
}
