import { randomInt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { LIMITS, RateLimit } from '../limits';
import { Heartbeat } from './heartbeat';
import { formatMessage, readMessages, type Message } from './messages';

const TOKEN_RANGE = 1e9;
/** How long the last messages may take to be sent. */
const LINGER_MS = 1000;

/** Messages over one connection. It hangs up on a peer that is silent, does not read, floods or talks nonsense. */
export class Channel {
  private readonly incoming: AsyncGenerator<Message, void>;
  private readonly rate = new RateLimit(LIMITS.messages);
  private readonly closed: Promise<void>;
  private readonly heartbeat = new Heartbeat(
    () => this.send({ type: 'ping', token: (this.token = randomInt(TOKEN_RANGE)) }),
    () => this.drop(),
  );
  /** The latest ping's token. It is random, so a peer cannot answer without reading our messages. */
  private token: number | undefined;

  constructor(
    private readonly stream: Duplex,
    sizeLimit: number,
  ) {
    this.incoming = readMessages(stream, sizeLimit);
    this.closed = new Promise((resolve) => stream.on('error', () => this.drop()).on('close', resolve));
    stream.on('close', () => this.heartbeat.stop());
  }

  /** How long the last ping took to be answered, in milliseconds. */
  get roundTrip(): number {
    return this.heartbeat.roundTrip;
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
      else if (message.token === this.token) this.heartbeat.answered();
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
    this.heartbeat.measure();
  }
}
