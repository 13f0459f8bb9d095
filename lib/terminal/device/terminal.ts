import type { Frame, Size } from '../drawing/frame';
import type { InputEvent } from '../drawing/input';
import { bindTerminal } from './binding';
import { Decoder, ESCAPE_WAIT_MS } from './decoder';
import type { ColorDepth } from './depth';
import { consoleGlyph, isLinuxConsole } from './linux-console';
import { enterFullScreen, leaveFullScreen, mouseReports } from './modes';
import { Painter } from './painter';
import { dieOf, holdEndingSignals, releaseEndingSignals } from './signals';

type Listener = (events: readonly InputEvent[]) => void;

const CAN_SUSPEND = process.platform !== 'win32';
/** As the terminal would: a wrapper such as npx must stop too. */
const PROCESS_GROUP = 0;

/** The real terminal, in full-screen mode from `open` until any way out. */
export class Terminal {
  private readonly binding = bindTerminal(process.stdout);
  private readonly painter: Painter;
  private listener: Listener | undefined;
  private readonly burst: InputEvent[] = [];
  private entered = false;
  private mouse = false;

  constructor(depth: ColorDepth) {
    this.painter = new Painter(this.binding, depth, isLinuxConsole(process.env) ? consoleGlyph : undefined);
  }

  /** A pseudo-terminal that was never given a size reports 0 by 0. */
  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  show(frame: Frame): void {
    if (this.entered) this.painter.paint(frame);
  }

  reportMouse(on: boolean): void {
    if (this.entered && on !== this.mouse) this.binding.raw(mouseReports(this.binding, on));
    this.mouse = on;
  }

  bell(): void {
    if (this.entered) this.binding.raw(this.binding.str.bell());
  }

  /** Calls `listener` once for each burst of input. The first call, a `resize`, comes before this returns. */
  open(listener: Listener): void {
    this.listener = listener;
    this.guardExits();
    this.enter();
    process.stdout.on('resize', () => this.expose());
    this.readInput();
    this.expose();
    this.deliver();
  }

  restore(): void {
    if (!this.entered) return;
    this.entered = false;
    this.binding.raw(leaveFullScreen(this.binding));
    process.stdin.setRawMode(false);
  }

  private enter(): void {
    // In the background this line stops the process, and `kill` must still end it: the handlers come after.
    process.stdin.setRawMode(true);
    holdEndingSignals(() => this.restore());
    if (CAN_SUSPEND) process.on('SIGTSTP', this.onStopSignal);
    this.binding.raw(enterFullScreen(this.binding) + (this.mouse ? mouseReports(this.binding, true) : ''));
    this.entered = true;
  }

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  private suspend(target: number): void {
    this.deliver();
    this.restore();
    releaseEndingSignals();
    process.off('SIGTSTP', this.onStopSignal).kill(target, 'SIGTSTP');
    // Execution stops on the line above, and goes on here after `fg`.
    this.enter();
    // A resize while stopped went to the shell; this makes Node read the size again.
    process.emit('SIGWINCH');
    this.expose();
  }

  private readInput(): void {
    const decoder = new Decoder();
    let reads = 0;
    const idle = setTimeout(() => {
      // After a busy spell the timer fires before the bytes that came meanwhile are read.
      const seen = reads;
      setImmediate(() => seen === reads && this.receive(decoder.idle()));
    }, ESCAPE_WAIT_MS);
    process.stdin.on('data', (chunk: Buffer) => {
      reads++;
      idle.refresh();
      this.receive(decoder.read(chunk, process.uptime() * 1000));
    });
  }

  private receive(events: readonly InputEvent[]): void {
    for (const event of events) {
      const key = event.type === 'key' && event.key;
      if (key === 'ctrl-l') this.expose();
      else if (key === 'ctrl-z' && CAN_SUSPEND) this.suspend(PROCESS_GROUP);
      else this.queue(event);
    }
  }

  private expose(): void {
    this.painter.forget();
    this.queue({ type: 'resize' });
  }

  private queue(event: InputEvent): void {
    if (this.burst.push(event) === 1) setImmediate(() => this.deliver());
  }

  private deliver(): void {
    const events = this.burst.splice(0);
    if (events.length > 0) this.listener?.(events);
  }

  private guardExits(): void {
    const hangUp = (): void => {
      this.restore();
      dieOf('SIGHUP');
    };
    process.on('exit', () => this.restore());
    // Runs before the error is printed, so that the message outlives the alternate screen.
    process.on('uncaughtExceptionMonitor', () => this.restore());
    // A closed window may show up as a dead stream before its signal does.
    process.stdin.on('end', hangUp).on('error', hangUp);
    process.stdout.on('error', hangUp);
  }
}
