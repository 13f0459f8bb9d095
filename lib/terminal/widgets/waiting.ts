import type { Shell } from './shell';
import { Spinner } from './spinner';

/** Waits for one answer, while keys and resizing stay live. A `Refusal` in its place is shown. */
export class Waiting {
  readonly spinner: Spinner;
  private awaited: Promise<unknown> | undefined;

  constructor(private readonly shell: Shell) {
    this.spinner = new Spinner(shell);
  }

  get active(): boolean {
    return this.awaited !== undefined;
  }

  for<T>(answer: Promise<T>, use: (answer: T) => void): void {
    this.awaited = answer;
    this.spinner.start();
    const settle = (outcome: () => void): void => {
      if (this.awaited !== answer) return;
      this.shell.handle(() => {
        this.stop();
        this.shell.guard.releaseHeldKeys();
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
