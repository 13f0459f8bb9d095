import type { Frame, Size } from '../screen/frame';
import { bindTerminal } from './binding';
import type { ColorDepth } from './depth';
import { listenToKeys } from './keyboard';
import { Painter } from './painter';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface TerminalListener {
  onKey(key: string): void;
  /** The screen needs a frame: it was resized, wiped, or given back after Ctrl-Z. */
  onExpose(): void;
}

/** The real terminal, in full-screen mode from `open` until any way out. */
export class Terminal {
  private readonly binding = bindTerminal(process.stdout);
  private readonly painter: Painter;
  private entered = false;

  constructor(depth: ColorDepth) {
    this.painter = new Painter(this.binding, depth);
  }

  /** A pseudo-terminal that was never given a size reports 0 by 0. */
  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  show(frame: Frame): void {
    if (this.entered) this.painter.paint(frame);
  }

  open(listener: TerminalListener): void {
    const expose = (): void => {
      this.painter.forget();
      listener.onExpose();
    };
    const onStopSignal = (): void => suspend(process.pid);
    const suspend = (target: number): void => {
      this.restore();
      process.off('SIGTSTP', onStopSignal).kill(target, 'SIGTSTP');
      // Execution stops on the line above, and goes on here after `fg`.
      process.on('SIGTSTP', onStopSignal);
      this.enter();
      // A resize while stopped went to the shell; this makes Node read the size again.
      process.emit('SIGWINCH');
      expose();
    };

    this.guardExits();
    this.enter();
    process.stdout.on('resize', expose);
    if (process.platform !== 'win32') process.on('SIGTSTP', onStopSignal);
    listenToKeys(process.stdin, (key) => {
      if (key === 'ctrl-l') expose();
      // The whole process group, as the terminal would: a wrapper such as npx must stop too.
      else if (key === 'ctrl-z' && process.platform !== 'win32') suspend(0);
      else listener.onKey(key);
    });
    expose();
  }

  restore(): void {
    if (!this.entered) return;
    this.entered = false;
    const { str } = this.binding;
    // The erase is for terminals without an alternate screen.
    const wipe = str.styleReset() + str.eraseDisplay() + this.binding.optimized.moveTo(1, 1);
    this.binding.raw(wipe + str.alternateScreenBuffer(false) + str.hideCursor(false));
    process.stdin.setRawMode(false);
  }

  private enter(): void {
    const { str } = this.binding;
    process.stdin.setRawMode(true);
    this.binding.raw(str.alternateScreenBuffer() + str.hideCursor());
    this.entered = true;
  }

  private guardExits(): void {
    const dieOf = (signal: NodeJS.Signals): void => {
      this.restore();
      process.removeAllListeners(signal).kill(process.pid, signal);
    };
    process.on('exit', () => this.restore());
    // Runs before the error is printed, so that the message outlives the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.restore());
    for (const signal of ENDING_SIGNALS) process.on(signal, dieOf);
    // A closed window may show up as a dead stream before its signal does.
    process.stdin.on('end', () => dieOf('SIGHUP')).on('error', () => dieOf('SIGHUP'));
  }
}
