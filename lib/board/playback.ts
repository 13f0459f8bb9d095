import type { App } from '../app';
import { isCpu, type GameTypes } from '../game';
import type { Handle } from '../runner';
import { Animator, keysText, onKey, Pace, Spinner, unlisted, type KeyRow } from '../terminal';

/** Shows a game's moves one after another: it animates each, and holds the CPU's reply back until that is done. */
export class Playback<G extends GameTypes> {
  readonly animator: Animator;
  readonly thinking: Spinner;
  /** Only a game between CPUs has one. */
  readonly pace: Pace | undefined;
  isVisible = false;

  /** `idle` is called whenever the board is at rest and the CPU has nothing to do. */
  constructor(
    private readonly app: App<G>,
    private readonly handle: Handle<G>,
    private readonly idle?: () => void,
  ) {
    this.animator = new Animator(app, () => this.proceed());
    this.thinking = new Spinner(app);
    this.pace = handle.match.players.every(isCpu) && handle.mayPause ? new Pace(app, false) : undefined;
  }

  get isAnimating(): boolean {
    return this.animator.frame !== undefined;
  }

  /** Shows the game after a change, which `isMove` or else is a jump. */
  show(isMove: boolean): void {
    const { app, handle, isVisible, pace } = this;
    this.stop();
    const animated = isMove && isVisible && !pace?.isHurried && app.allowsAnimation();
    this.animator.start(animated ? app.game.animation(handle.match) : []);
  }

  /** Lets the game go on. */
  proceed(): void {
    const { handle, pace } = this;
    if (!this.isVisible) return;
    if (pace && handle.needsCpu) pace.schedule(() => handle.resume());
    else handle.resume();
    if (!handle.needsCpu) this.idle?.();
  }

  stop(): void {
    if (this.handle.needsCpu || !this.isVisible) this.handle.pause();
    for (const running of [this.animator, this.thinking, this.pace]) running?.stop();
  }

  /** The keys of a game between CPUs. */
  keys(pace: Pace): KeyRow[] {
    const step = (): void => {
      pace.paused = true;
      pace.stop();
      this.handle.resume();
    };
    return [...pace.keys(() => this.proceed()), onKey('right', keysText.step, step), unlisted('drop', step)];
  }
}
