import { join, type Wording } from '../../basics';
import { PLAIN } from '../drawing/style';
import { onBack, unlisted } from './key-table';
import type { Cancel, Shell } from './shell';

const GLYPHS = '|/-\\';
/** The spinner appears only after this delay, so that it does not flash for a quick answer. */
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

/** Blocks the current scene until `work` is done, with a message in the status line. Esc gives up. */
export function whileBusy<T>(
  shell: Shell,
  message: Wording,
  work: Promise<T>,
  use: (result: T) => void,
  giveUp?: () => void,
): void {
  const waiting = new Waiting(shell);
  shell.push({
    overlay: true,
    status: () => [join([message, waiting.spinner.glyph], ' '), PLAIN],
    keys: () => [
      ...onBack(() => {
        giveUp?.();
        shell.pop();
      }),
      unlisted('any', () => true),
    ],
    draw: () => undefined,
    close: () => waiting.stop(),
  });
  waiting.for(work, use, () => shell.pop());
}

/** Waits for a promise without blocking keys or resizing. A `Refusal` is shown in the status line. */
export class Waiting {
  readonly spinner: Spinner;
  private awaited: Promise<unknown> | undefined;

  /** A scene that does not show the spinner sets `spins` to false, since each turn of it costs a frame. */
  constructor(
    private readonly shell: Shell,
    private readonly spins = true,
  ) {
    this.spinner = new Spinner(shell);
  }

  get active(): boolean {
    return this.awaited !== undefined;
  }

  /** `onSettled` runs first, whether the answer came or failed. */
  for<T>(answer: Promise<T>, use: (answer: T) => void, onSettled?: () => void): void {
    this.awaited = answer;
    if (this.spins) this.spinner.start();
    const settle = (outcome: () => void): void => {
      if (this.awaited !== answer) return;
      this.shell.handle(() => {
        this.stop();
        this.shell.guard.releaseHeldKeys();
        onSettled?.();
        outcome();
      });
    };
    answer.then(
      (value) => settle(() => use(value)),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
  }

  stop(): void {
    this.spinner.stop();
    this.awaited = undefined;
  }
}
