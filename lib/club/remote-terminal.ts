import { PassThrough, Writable, type Readable } from 'node:stream';
import { attempt, localize, parseTimeZone, Queue, Refusal, supportsUnicode, systemLanguage } from '../basics';
import type { Locale, Wording } from '../basics';
import { Heartbeat } from '../online/link/heartbeat';
import type { Size } from '../terminal';
import type { Browser } from './browser';
import type { Preferences } from './club';
import { CLUB_LIMITS } from './limits';

export type Mode = 'screen' | 'plain' | 'json';

/** What the client has reported about its terminal. No `size` means that it has no terminal. */
export interface TerminalFacts {
  readonly env: NodeJS.ProcessEnv;
  size?: Size;
  /** The one line of the lobby for which the member has come, if they are not staying. */
  line?: string;
}

export interface TransportListener {
  /** The client has answered the oldest unanswered ping. */
  answered(): void;
  /** Anything at all has come from the client. */
  heard(): void;
  /** Nothing more can be sent. It may be called more than once. */
  closed(): void;
}

/** A member's connection, over SSH or from a browser. */
export interface Transport {
  readonly browser?: Browser;
  /** What the member types. It must come in small pieces, and unread input must not hold up a ping's answer. */
  readonly input: Readable;
  listen(listener: TransportListener): void;
  /** Resolves when the bytes are on their way, or the connection is over. There is one call at a time. */
  send(bytes: Buffer, isNotice: boolean): Promise<void>;
  /** Asks for an answer, which the client can give only after it has received all that was sent before. */
  ping(): void;
  /** Tells the client that the visit is over, and how it went. */
  finish(status: number, farewell: string): void;
  /** Hangs up at once. */
  drop(): void;
}

/** A ping follows this much output, so that a client on a slow link keeps answering while it reads. */
const BYTES_PER_PING = 4096;
/** Output waits while this many of those pings are unanswered, rather than pile up in the network's buffers. */
const PINGS_AHEAD = 32;
/** How long a client has to hang up, once it has stopped making progress with the last output. */
const LINGER_MS = 10_000;

/** A member's connection as two ordinary streams. Once the member is gone the input ends, and no write is left waiting. */
export class RemoteTerminal {
  readonly input = new PassThrough({ highWaterMark: CLUB_LIMITS.inputPiece });
  readonly output = this.writable(false);
  /** Where notices go: standard error if the output is JSON or may be saved as a file, and otherwise `output`. */
  readonly notices: Writable;
  /** The language, character set and time zone that the client's environment variables ask for. */
  readonly localeFacts: Preferences;
  /** The locale of the farewell message. It is replaced once the member's settings have been read. */
  locale = (): Locale => ({ language: this.localeFacts.systemLanguage, ascii: this.localeFacts.ascii });
  onResize: (() => void) | undefined;
  /** Leaves full-screen mode before the farewell is printed. */
  beforeEnd: (() => void) | undefined;
  private readonly ending = new AbortController();
  private readonly heartbeat = new Heartbeat(
    () => this.transport.ping(),
    () => this.transport.drop(),
  );
  private readonly sending = new Queue();
  /** The latest pings that followed output, and the bytes sent since the last of them. */
  private readonly receipts: Promise<boolean>[] = [];
  private bytesSincePing = 0;
  private lastDelivery: Promise<boolean> | undefined;
  private linger: NodeJS.Timeout | undefined;

  constructor(
    private readonly transport: Transport,
    readonly facts: TerminalFacts,
    readonly mode: Mode,
  ) {
    const { env } = facts;
    const sendsLocale = Boolean(env.LC_ALL || env.LC_CTYPE || env.LANG);
    const zone = env.TZ ? attempt(() => parseTimeZone(env.TZ ?? '')) : undefined;
    // Windows sends no locale, and its terminals know Unicode.
    this.localeFacts = {
      systemLanguage: systemLanguage({ LANG: 'C', ...env }),
      ascii: sendsLocale && !supportsUnicode(env, ''),
      timeZone: zone instanceof Refusal ? undefined : zone,
    };
    this.notices = mode === 'json' || facts.line ? this.writable(true) : this.output;
    transport.input.pipe(this.input);
    transport.listen({
      answered: () => this.heartbeat.answered(),
      heard: () => {
        this.heartbeat.heard();
        // A client that neither reads nor talks is dropped for its silence.
        const waiting = Math.max(this.output.writableLength, this.notices.writableLength);
        if (waiting > CLUB_LIMITS.backlog) transport.drop();
      },
      closed: () => {
        this.heartbeat.stop();
        this.leave();
      },
    });
    this.heartbeat.measure();
  }

  /** Aborts when the member has gone, or has been sent away. */
  get gone(): AbortSignal {
    return this.ending.signal;
  }

  get browser(): Browser | undefined {
    return this.transport.browser;
  }

  get hasPty(): boolean {
    return this.facts.size !== undefined;
  }

  size(): Size {
    const { width = 0, height = 0 } = this.facts.size ?? {};
    return {
      width: Math.min(width, CLUB_LIMITS.window.width),
      height: Math.min(height, CLUB_LIMITS.window.height),
    };
  }

  /** The latest round trip to the client, in milliseconds. */
  delay(): number {
    return this.heartbeat.roundTrip;
  }

  /** Resolves to true once the client has received all that was written so far, and to false if it goes first. */
  delivered(): Promise<boolean> {
    return (this.lastDelivery = this.flushed().then(() => this.heartbeat.ping()));
  }

  /** Says goodbye, and has the client exit with `status`. */
  end(farewell: Wording, status: number): void {
    if (this.gone.aborted) return;
    this.beforeEnd?.();
    const words = localize(farewell, this.locale());
    const code = (typeof farewell !== 'string' && farewell.code) || 'not-allowed';
    const line =
      this.mode === 'json' ? JSON.stringify(status ? { error: words, code } : { closed: words }) : words;
    const stream = this.facts.line && this.mode === 'plain' ? this.notices : this.output;
    if (words) stream.write(this.mode === 'screen' ? `${line}\r\n` : `${line}\n`);
    // A client that is told to exit may not answer a ping any more.
    void this.flushed()
      .then(() => this.lastDelivery)
      .then(() => this.transport.finish(status, words));
    this.leave();
  }

  private writable(isNotice: boolean): Writable {
    return new Writable({
      write: (bytes: Buffer, _, done): void => {
        const sent = this.sending.add(() => this.send(bytes, isNotice));
        void sent.catch(() => this.transport.drop()).then(() => done());
      },
    });
  }

  private flushed(): Promise<unknown> {
    const flush = (stream: Writable): Promise<unknown> => new Promise((done) => stream.write('', done));
    return Promise.all([this.output, this.notices].map(flush));
  }

  private async send(written: Buffer, isNotice: boolean): Promise<void> {
    // A pty here has no line discipline, so lines need their own carriage returns.
    const needsReturns = this.hasPty && this.mode !== 'screen';
    let bytes = needsReturns ? Buffer.from(written.toString().replace(/\r?\n/g, '\r\n')) : written;
    while (bytes.length > 0) {
      // A usual frame is never cut in two, which would cost a packet and might show half of it.
      const piece = bytes.subarray(0, BYTES_PER_PING);
      bytes = bytes.subarray(piece.length);
      await this.transport.send(piece, isNotice);
      this.bytesSincePing += piece.length;
      if (this.bytesSincePing < BYTES_PER_PING) continue;
      this.bytesSincePing = 0;
      const receipt = this.heartbeat.ping();
      void receipt.then((isAnswered) => isAnswered && this.linger?.refresh());
      if (this.receipts.push(receipt) > PINGS_AHEAD) await this.receipts.shift();
    }
  }

  private leave(): void {
    if (this.gone.aborted) return;
    this.linger = setTimeout(() => this.transport.drop(), LINGER_MS).unref();
    this.ending.abort();
    this.transport.input.unpipe(this.input);
    this.input.end();
  }
}
