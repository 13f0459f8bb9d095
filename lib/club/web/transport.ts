import type { ServerResponse } from 'node:http';
import { StringDecoder } from 'node:string_decoder';
import type { Browser, Download, PageState } from '../browser';
import { CLUB_LIMITS } from '../limits';
import { PacedInput } from '../paced-input';
import type { Transport, TransportListener } from '../remote-terminal';
import { EVENT, type Input, type Message } from './messages';

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  // Without this, nginx holds the output back.
  'X-Accel-Buffering': 'no',
  Connection: 'close',
};

/** A browser's visit: one long response for the output, and short requests for the input. */
export class WebTransport implements Transport, Browser {
  readonly input = new PacedInput();
  readonly browser: Browser = this;
  /** The output comes in pieces that may end inside a character. */
  private readonly decoder = new StringDecoder();
  private listener: TransportListener | undefined;
  private state: PageState = {};
  private file: Download | undefined;
  /** Ends the wait for the write that is under way. */
  private sent: (() => void) | undefined;

  constructor(
    private readonly response: ServerResponse,
    readonly lastPlace: string | undefined,
    private readonly onQuit: () => void,
  ) {
    response.writeHead(200, HEADERS);
  }

  listen(listener: TransportListener): void {
    this.listener = listener;
    this.response.on('close', () => {
      listener.closed();
      this.sent?.();
    });
  }

  receive({ keys, pongs = 0 }: Input): void {
    this.listener?.heard();
    for (let answered = 0; answered < pongs; answered++) this.listener?.answered();
    if (keys && !this.input.add(Buffer.from(keys))) this.drop();
  }

  send(bytes: Buffer): Promise<void> {
    return new Promise((resolve) => {
      this.sent = resolve;
      this.write({ output: this.decoder.write(bytes) }, resolve);
    });
  }

  ping(): void {
    this.write({ ping: true });
  }

  tell(change: PageState): void {
    const state = { ...this.state, ...change };
    if (JSON.stringify(state) !== JSON.stringify(this.state)) this.write({ state });
    this.state = state;
  }

  offer(file: Download | undefined): void {
    if (file !== this.file) this.write({ file: file ? { name: file.name, content: file.content } : null });
    this.file = file;
  }

  finish(status: number, farewell: string): void {
    if (!this.isWritable) return;
    if (status === 0) this.onQuit();
    this.write({ end: farewell });
    this.response.end();
  }

  drop(): void {
    this.response.destroy();
  }

  private get isWritable(): boolean {
    return !this.response.destroyed && !this.response.writableEnded;
  }

  private write(message: Message, done?: () => void): void {
    // States and files do not wait their turn as the output does, so they could pile up.
    if (this.response.writableLength > CLUB_LIMITS.backlog) this.drop();
    if (this.isWritable)
      this.response.write(EVENT.start + JSON.stringify(message) + EVENT.end, () => done?.());
    else done?.();
  }
}
