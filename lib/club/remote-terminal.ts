import type { Socket } from 'node:net';
import { PassThrough, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { Surroundings } from '../app';
import { localize, supportsUnicode, systemLanguage, type Locale, type Wording } from '../basics';
import type { Size } from '../terminal';
import { CLUB_LIMITS } from './limits';

export type Mode = 'screen' | 'plain' | 'json';

/** What the SSH client has reported about its terminal. No `size` means that it has no terminal. */
export interface TerminalFacts {
  readonly env: NodeJS.ProcessEnv;
  size?: Size;
}

/** How long a client has to read its farewell and hang up. */
const LINGER_MS = 10_000;

/** A member's SSH channel as two ordinary streams. Once the member is gone the input ends, and no write is left waiting. */
export class RemoteTerminal {
  readonly input = new PassThrough();
  readonly output: Writable;
  /** Where notices go: standard error in JSON mode, so that the output stays valid JSON, and otherwise `output`. */
  readonly notices: Writable;
  /** The language and character set that the client's environment variables ask for. */
  readonly localeFacts: Pick<Surroundings, 'systemLanguage' | 'ascii'>;
  /** The locale of the farewell message. It is replaced once the member's settings have been read. */
  locale = (): Locale => ({ language: this.localeFacts.systemLanguage, ascii: this.localeFacts.ascii });
  onResize: (() => void) | undefined;
  /** Leaves full-screen mode before the farewell is printed. */
  beforeEnd: (() => void) | undefined;
  private readonly ending = new AbortController();
  private written: (() => void) | undefined;

  constructor(
    private readonly channel: ServerChannel,
    private readonly socket: Socket,
    readonly facts: TerminalFacts,
    readonly mode: Mode,
  ) {
    const { env } = facts;
    const sendsLocale = Boolean(env.LC_ALL || env.LC_CTYPE || env.LANG);
    // Windows sends no locale, and its terminals know Unicode.
    this.localeFacts = {
      systemLanguage: systemLanguage({ LANG: 'C', ...env }),
      ascii: sendsLocale && !supportsUnicode(env, ''),
    };
    this.output = new Writable({ write: (bytes: Buffer, _, done) => this.write(bytes, done) });
    this.notices = mode === 'json' ? channel.stderr.on('error', () => this.stop()) : this.output;
    channel.pipe(this.input);
    for (const source of [channel, socket])
      source.on('close', () => this.stop()).on('error', () => this.stop());
  }

  /** Aborts when the member has gone, or has been sent away. */
  get gone(): AbortSignal {
    return this.ending.signal;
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

  /** Says goodbye, and has the client's `ssh` exit with `status`. */
  end(farewell: Wording, status: number): void {
    if (this.gone.aborted) return;
    this.beforeEnd?.();
    const words = localize(farewell, this.locale());
    const line = this.mode === 'json' ? JSON.stringify({ [status ? 'error' : 'closed']: words }) : words;
    if (words) this.output.write(this.mode === 'screen' ? `${line}\r\n` : `${line}\n`);
    this.output.write('', () => {
      this.channel.exit(status);
      this.channel.end();
    });
    this.stopReading();
    const linger = setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
    this.socket.on('close', () => clearTimeout(linger));
  }

  private write(bytes: Buffer, done: () => void): void {
    const { channel, socket } = this;
    if (!channel.writable || socket.destroyed || bytes.length === 0) return done();
    if (this.output.writableLength > CLUB_LIMITS.backlog) socket.destroy();
    const finish = (): void => {
      if (this.written !== finish) return;
      this.written = undefined;
      done();
    };
    this.written = finish;
    // A pty here has no line discipline, so lines need their own carriage returns.
    const sent = this.hasPty && this.mode !== 'screen' ? bytes.toString().replace(/\r?\n/g, '\r\n') : bytes;
    // ssh2 buffers megabytes for a client that has stopped reading, so also wait for the socket to drain.
    channel.write(sent, () => (socket.writableNeedDrain ? socket.once('drain', finish) : finish()));
  }

  private stopReading(): void {
    this.ending.abort();
    this.channel.unpipe(this.input);
    this.input.end();
  }

  private stop(): void {
    this.stopReading();
    this.written?.();
  }
}
