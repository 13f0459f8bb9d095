import { randomInt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { LIMITS, RateLimit } from '../limits';
import { formatMessage, readMessages, type Message } from './messages';

const TICKS_TO_ANSWER = 2;
const TOKEN_RANGE = 1e9;
/** How long the last messages may take to be sent. */
const LINGER_MS = 1000;

/** Messages over one connection. It hangs up on a peer that is silent, does not read, floods or talks nonsense. */
export class Channel {
  /** How long the last ping took to be answered, in milliseconds. */
  roundTrip = 0;
  private readonly incoming: AsyncGenerator<Message, void>;
  private readonly rate = new RateLimit(LIMITS.messages);
  private readonly closed: Promise<void>;
  /** The unanswered ping. Its token is random, so a peer cannot answer without reading our messages. */
  private ping: { readonly token: number; readonly sentAt: number; ticks: number } | undefined;

  constructor(
    private readonly stream: Duplex,
    sizeLimit: number,
  ) {
    this.incoming = readMessages(stream, sizeLimit);
    const timer = setInterval(() => this.tick(), LIMITS.pingMs).unref();
    this.closed = new Promise((resolve) => stream.on('error', () => this.drop()).on('close', resolve));
    stream.on('close', () => clearInterval(timer));
  }

  send(message: Message): void {
    if (this.stream.writableLength > LIMITS.backlog) this.drop();
    if (this.stream.writable) this.stream.write(formatMessage(message));
  }

  /** The next message that is no ping or pong, or undefined once the connection is over, whatever ended it. */
  async receive(): Promise<Message | undefined> {
    for (;;) {
      const { value: message } = await this.incoming.next();
      if (!message || (message.type !== 'move' && !this.charge())) return void this.drop();
      if (message.type === 'ping') this.send({ type: 'pong', token: message.token });
      else if (message.type !== 'pong') return message;
      else if (message.token === this.ping?.token) {
        this.roundTrip = performance.now() - this.ping.sentAt;
        this.ping = undefined;
      }
    }
  }

  /** Hands each message to `obey`, and hangs up if that returns false. Resolves when the connection is over. */
  async serve(obey: (message: Message) => boolean | Promise<boolean>): Promise<void> {
    for (let message; (message = await this.receive()) && (await obey(message)););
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

  /** Measures the round trip now, unless a ping is under way. */
  sendPing(): void {
    if (this.ping) return;
    this.ping = { token: randomInt(TOKEN_RANGE), sentAt: performance.now(), ticks: 0 };
    this.send({ type: 'ping', token: this.ping.token });
  }

  private tick(): void {
    if (this.ping && ++this.ping.ticks >= TICKS_TO_ANSWER) this.drop();
    else this.sendPing();
  }
}
