import type { Readable, Writable } from 'node:stream';
import type { Size } from '../drawing/cells';
import type { Frame, InputEvent } from '../drawing/frame';
import { Decoder, ESCAPE_WAIT_MS } from './decoder';
import { detectColorDepth, type ColorDepth } from './depth';
import { consoleGlyph, isLinuxConsole } from './linux-console';
import { Painter } from './painter';
import { ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN, mouseReports, sequences } from './sequences';

/** A terminal's streams, which must pass bytes on unchanged, and what is known about it. */
export interface TerminalOptions {
  readonly input: Readable;
  readonly output: Writable;
  /** As the terminal last reported it. */
  size(): Size;
  /** Environment variables such as `TERM`. */
  readonly env: NodeJS.ProcessEnv;
  /** Overrides the colour depth that `env` implies. */
  readonly depth?: ColorDepth;
  /** What Ctrl-Z does. Without this it is a key like any other. */
  suspend?(): void;
}

export interface TerminalListener {
  /** Called once for each burst of input. */
  receive(events: readonly InputEvent[]): void;
  /** A stream has ended or failed. */
  hangUp(): void;
}

/** For a terminal that was never given a size, and so reports 0 by 0. */
const USUAL_SIZE: Size = { width: 80, height: 24 };
/** A remote terminal can claim any size, and each frame takes memory for every cell. */
const LARGEST_SIZE: Size = { width: 500, height: 200 };

/** A terminal on any pair of streams, in full-screen mode from `open` until `close`. */
export class Terminal {
  readonly depth: ColorDepth;
  private readonly painter: Painter;
  private readonly decoder = new Decoder();
  private readonly burst: InputEvent[] = [];
  private listener: TerminalListener | undefined;
  private escapeTimer: NodeJS.Timeout | undefined;
  private isFullScreen = false;
  private mouse = { wanted: false, reported: false };
  /** Output that waits until the earlier writes have finished. */
  private readonly unsent: { frame?: Frame; bell?: boolean } = {};

  constructor(private readonly options: TerminalOptions) {
    this.depth = options.depth ?? detectColorDepth(options.env);
    this.painter = new Painter(this.depth, isLinuxConsole(options.env) ? consoleGlyph : undefined);
  }

  size(): Size {
    const { width, height } = this.options.size();
    return {
      width: Math.min(width || USUAL_SIZE.width, LARGEST_SIZE.width),
      height: Math.min(height || USUAL_SIZE.height, LARGEST_SIZE.height),
    };
  }

  /** Draws a frame, which may not be used afterwards. While earlier output is still being written, only the newest frame is kept. */
  show(frame: Frame): void {
    this.unsent.frame = frame;
    this.send();
  }

  /** Takes effect with the next frame. */
  reportMouse(on: boolean): void {
    this.mouse.wanted = on;
  }

  bell(): void {
    this.unsent.bell = true;
    this.send();
  }

  open(listener: TerminalListener): void {
    const { input, output } = this.options;
    const hangUp = (): void => this.listener?.hangUp();
    this.listener = listener;
    // These stay after `close`: an error that nobody listens for would end the process.
    input.on('end', hangUp).on('close', hangUp).on('error', hangUp);
    output.on('close', hangUp).on('error', hangUp);
    input.on('data', this.read);
    this.enterFullScreen();
  }

  /** Gives the screen back and stops reading. The streams stay open. */
  close(): void {
    this.listener = undefined;
    clearTimeout(this.escapeTimer);
    this.options.input.off('data', this.read);
    this.leaveFullScreen();
  }

  /** To be called when the size has changed, or the screen may hold anything: asks for a whole frame. */
  redraw(): void {
    this.painter.forget();
    this.queue({ type: 'resize' });
  }

  enterFullScreen(): void {
    this.isFullScreen = true;
    this.mouse.reported = false;
    this.write(ENTER_FULL_SCREEN);
    this.painter.forget();
  }

  leaveFullScreen(): void {
    if (this.isFullScreen) this.write(LEAVE_FULL_SCREEN);
    this.isFullScreen = false;
  }

  private send(): void {
    if (!this.isFullScreen || this.options.output.writableLength > 0) return;
    const { unsent, mouse } = this;
    let bytes = mouse.wanted === mouse.reported ? '' : mouseReports(mouse.wanted);
    if (unsent.frame) bytes += this.painter.paint(unsent.frame);
    unsent.frame?.discard();
    if (unsent.bell) bytes += sequences.bell();
    mouse.reported = mouse.wanted;
    // Cleared in place, since a dropped object that has grown old would keep the frame through the next collections.
    unsent.frame = unsent.bell = undefined;
    if (bytes) this.write(bytes);
  }

  private write(bytes: string): void {
    const { output } = this.options;
    if (output.writable) output.write(bytes, () => this.send());
  }

  private readonly read = (chunk: Buffer): void => {
    clearTimeout(this.escapeTimer);
    const timer = setTimeout(() => {
      // After a long computation, timers fire before pending input is read. Let that input be read first.
      setImmediate(() => timer === this.escapeTimer && this.take(this.decoder.idle()));
    }, ESCAPE_WAIT_MS);
    this.escapeTimer = timer;
    this.take(this.decoder.read(chunk, performance.now()));
  };

  private take(events: readonly InputEvent[]): void {
    const { suspend } = this.options;
    for (const event of events) {
      const key = event.type === 'key' && event.key;
      if (key === 'ctrl-l') this.redraw();
      else if (key === 'ctrl-z' && suspend) {
        this.deliver();
        if (this.listener) suspend();
      } else this.queue(event);
    }
  }

  private queue(event: InputEvent): void {
    if (this.burst.push(event) === 1) setImmediate(() => this.deliver());
  }

  private deliver(): void {
    const events = this.burst.splice(0);
    if (events.length > 0) this.listener?.receive(events);
  }
}
