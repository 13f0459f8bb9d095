import type { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import type { Cancel, Shell } from './shell';

const SPINNER = '|/-\\';
/** A quick answer comes without a flash of the spinner. */
const SPINNER_DELAY_MS = 300;
const SPINNER_STEP_MS = 120;

/** Waits for one answer from the CPU, while keys and resizing stay live. */
export class Waiting<G extends GameTypes> {
  /** Empty unless the wait has become long. */
  spinner = '';
  /** Whether the last wait ended without an answer. */
  failed = false;
  private awaited: Promise<unknown> | undefined;
  private cancelSpinner: Cancel | undefined;

  constructor(private readonly shell: Shell<G>) {}

  get active(): boolean {
    return this.awaited !== undefined;
  }

  for<T>(answer: Promise<T>, use: (answer: T) => void): void {
    this.stop();
    this.awaited = answer;
    this.spin(0, SPINNER_DELAY_MS);
    const settle = (outcome: () => void): void => {
      if (this.awaited !== answer) return;
      this.shell.handle(() => {
        this.stop();
        outcome();
      });
    };
    answer.then(
      (value) => settle(() => use(value)),
      (refusal: Refusal) => settle(() => this.fail(refusal)),
    );
  }

  stop(): void {
    this.cancelSpinner?.();
    this.awaited = this.cancelSpinner = undefined;
    this.spinner = '';
    this.failed = false;
  }

  private fail(refusal: Refusal): never {
    this.failed = true;
    // Enter now means to try again, even straight after a digit.
    this.shell.ignoreNextEnter(0);
    this.shell.release({ discard: true });
    throw refusal;
  }

  private spin(step: number, delay: number): void {
    this.cancelSpinner = this.shell.after(delay, () => {
      this.spinner = SPINNER[step % SPINNER.length];
      this.spin(step + 1, SPINNER_STEP_MS);
    });
  }
}
