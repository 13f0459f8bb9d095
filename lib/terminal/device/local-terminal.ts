import type { ColorDepth } from './depth';
import { holdEndingSignals, releaseEndingSignals } from './signals';
import { Terminal, type TerminalListener } from './terminal';

const CAN_SUSPEND = process.platform !== 'win32';
/** Ctrl-Z stops the whole group, as the terminal would: a wrapper such as npx must stop too. */
const PROCESS_GROUP = 0;

/** This process's own terminal. It adds raw mode and signals, and gives the screen back on every way out. */
export class LocalTerminal extends Terminal {
  /** `beforeEnd` runs when a signal is about to end the process. */
  constructor(
    depth: ColorDepth,
    private readonly beforeEnd: () => unknown,
  ) {
    super({
      input: process.stdin,
      output: process.stdout,
      size: () => ({ width: process.stdout.columns, height: process.stdout.rows }),
      env: process.env,
      depth,
      suspend: CAN_SUSPEND ? () => this.suspend(PROCESS_GROUP) : undefined,
    });
  }

  override open(listener: TerminalListener): void {
    process.on('exit', () => this.leaveFullScreen());
    // Runs before the error is printed, so that the message outlives the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.leaveFullScreen());
    process.stdout.on('resize', () => this.redraw());
    super.open(listener);
  }

  override enterFullScreen(): void {
    // A background process is suspended by this call. Install the handlers after it, so that `kill` still works then.
    process.stdin.setRawMode(true);
    holdEndingSignals(() => {
      this.leaveFullScreen();
      return this.beforeEnd();
    });
    if (CAN_SUSPEND) process.on('SIGTSTP', this.onStopSignal);
    super.enterFullScreen();
  }

  override leaveFullScreen(): void {
    super.leaveFullScreen();
    process.off('SIGTSTP', this.onStopSignal);
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
  }

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  private suspend(target: number): void {
    this.leaveFullScreen();
    releaseEndingSignals();
    process.kill(target, 'SIGTSTP');
    // Execution stops on the line above, and goes on here after `fg`.
    this.enterFullScreen();
    // A resize while stopped went to the shell; this makes Node read the size again.
    process.emit('SIGWINCH');
    this.redraw();
  }
}
