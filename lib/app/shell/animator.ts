import type { Match } from '../../core/match';
import type { GameTypes } from '../../core/rules';
import type { Cancel, Shell } from './shell';

/** Steps through the frames of one move. */
export class Animator<G extends GameTypes> {
  /** Undefined when nothing moves. */
  frame: number | undefined;
  private cancel: Cancel | undefined;

  constructor(
    private readonly shell: Shell<G>,
    private readonly onEnd: () => void,
  ) {}

  start(match: Match<G>): void {
    const { game, settings } = this.shell.context;
    const durations = settings.current.animations ? game.animation(match) : [];
    const show = (frame: number): void => {
      this.frame = frame;
      if (frame === durations.length) this.finish();
      else this.cancel = this.shell.after(durations[frame], () => show(frame + 1));
    };
    this.stop();
    show(0);
  }

  /** Skips to the end. */
  finish(): void {
    if (this.frame === undefined) return;
    this.stop();
    this.onEnd();
  }

  stop(): void {
    this.cancel?.();
    this.frame = this.cancel = undefined;
  }
}
