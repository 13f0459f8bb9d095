import { Refusal, visible } from '../basics';
import { onlineText } from './text';

export interface Rate {
  readonly count: number;
  readonly perMs: number;
}

/** docs/contributing/protocol.md states each of these. */
export const LIMITS = {
  /** Bytes in one message. The host's may hold a whole game. */
  messageToHost: 4096,
  messageFromHost: 512 * 1024,
  /** Bytes that may wait for a peer that does not read. */
  backlog: 256 * 1024,
  /** Lengths, in characters. */
  name: 64,
  chatLine: 300,
  /** The lines kept for a player who is away. */
  chatKept: 50,
  chat: { count: 10, perMs: 10_000 },
  requests: { count: 10, perMs: 10_000 },
  /** All messages except legal moves, which the turn order already limits. */
  messages: { count: 200, perMs: 10_000 },
  /** From connecting to the end of the greeting. */
  handshakeMs: 15_000,
  pending: 64,
  watchers: 50,
  /** A ping must be answered within two of these, so silence is noticed within three. */
  pingMs: 4000,
  /** How long one address of a name is tried before the next. */
  addressMs: 3000,
} as const;

export class RateLimit {
  private times: number[] = [];

  constructor(private readonly rate: Rate) {}

  /** How many events were counted within the last `perMs`. */
  get count(): number {
    const now = performance.now();
    this.times = this.times.filter((time) => now - time < this.rate.perMs);
    return this.times.length;
  }

  add(): void {
    this.times.push(performance.now());
  }

  /** Counts one more, unless that would be too many. */
  allows(): boolean {
    if (this.count >= this.rate.count) return false;
    this.add();
    return true;
  }

  /** Counts one more, or throws a `Refusal` that says how long to wait. */
  take(): void {
    if (this.allows()) return;
    const freeAt = this.times[this.times.length - this.rate.count] + this.rate.perMs;
    throw new Refusal({
      ...onlineText.tooOften,
      retryMs: Math.max(1, Math.ceil(freeAt - performance.now())),
    });
  }
}

/** A line of chat as it may be sent, or a `Refusal`. */
export function chatLine(typed: string): string {
  const words = visible(typed);
  if (words === '') throw new Refusal(onlineText.nothingToSay);
  if ([...words].length > LIMITS.chatLine) throw new Refusal(onlineText.tooLong(LIMITS.chatLine));
  return words;
}
