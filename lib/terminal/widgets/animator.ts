import type { Cancel, Shell } from './shell';

/** Steps through the frames of one move. */
export class Animator {
  /** Undefined when nothing moves. */
  frame: number | undefined;
  private cancel: Cancel | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly onEnd: () => void,
  ) {}

  start(durations: readonly number[]): void {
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
