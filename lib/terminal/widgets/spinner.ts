import type { Cancel, Shell } from './shell';

const GLYPHS = '|/-\\';
/** A quick answer comes without a flash of the spinner. */
const DELAY_MS = 300;
const STEP_MS = 120;

export class Spinner {
  /** Empty unless the wait has become long. */
  glyph = '';
  private cancel: Cancel | undefined;

  constructor(private readonly shell: Shell) {}

  start(): void {
    const turn = (step: number, delay: number): void => {
      this.cancel = this.shell.after(delay, () => {
        this.glyph = GLYPHS[step % GLYPHS.length];
        turn(step + 1, STEP_MS);
      });
    };
    this.stop();
    turn(0, DELAY_MS);
  }

  stop(): void {
    this.cancel?.();
    this.glyph = '';
  }
}
