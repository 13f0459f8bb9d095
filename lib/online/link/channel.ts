import { randomInt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { LIMITS, RateLimit } from './limits';
import { formatMessage, type Message } from './messages';
import { readMessages } from './reader';

const BEATS_TO_ANSWER = 2;
const TOKEN_RANGE = 1e9;
/** How long last words may take to leave. */
const LINGER_MS = 1000;

/** Messages over one connection. It hangs up on a peer that is silent, does not read, floods or talks nonsense. */
export class Channel {
  private readonly incoming: AsyncGenerator<Message, void>;
  private readonly rate = new RateLimit(LIMITS.messages);
  private readonly closed: Promise<void>;
  /** Only a peer that reads can send the token back. */
  private ping: { readonly token: number; beats: number } | undefined;

  constructor(
    private readonly stream: Duplex,
    sizeLimit: number,
  ) {
    this.incoming = readMessages(stream, sizeLimit);
    const heart = setInterval(() => this.beat(), LIMITS.beatMs).unref();
    this.closed = new Promise((resolve) => stream.on('error', () => this.drop()).on('close', resolve));
    stream.on('close', () => clearInterval(heart));
  }

  send(message: Message): void {
    if (this.stream.writableLength > LIMITS.backlog) this.drop();
    if (this.stream.writable) this.stream.write(formatMessage(message));
  }

  /** The next message that is not the heartbeat's, or undefined once the connection is over, whatever ended it. */
  async receive(): Promise<Message | undefined> {
    for (;;) {
      const { value: message } = await this.incoming.next().catch(() => ({ value: undefined }));
      if (!message || (message.type !== 'move' && !this.charge())) return void this.drop();
      if (message.type === 'ping') this.send({ type: 'pong', token: message.token });
      else if (message.type !== 'pong') return message;
      else if (message.token === this.ping?.token) this.ping = undefined;
    }
  }

  /** Hands each message to `obey`, and hangs up if that returns false. Resolves when the connection is over. */
  async serve(obey: (message: Message) => boolean): Promise<void> {
    for (let message; (message = await this.receive()) && obey(message););
    this.drop();
  }

  /** Counts a message against the peer's rate, and tells whether it is within it. */
  charge(): boolean {
    return this.rate.allows();
  }

  drop(): void {
    this.stream.destroy();
  }

  /** Hangs up after what has been sent. */
  async close(): Promise<void> {
    const linger = setTimeout(() => this.drop(), LINGER_MS);
    this.stream.end();
    await this.closed;
    clearTimeout(linger);
  }

  private beat(): void {
    if (!this.ping) {
      this.ping = { token: randomInt(TOKEN_RANGE), beats: 0 };
      this.send({ type: 'ping', token: this.ping.token });
    } else if (++this.ping.beats >= BEATS_TO_ANSWER) this.drop();
  }
}
