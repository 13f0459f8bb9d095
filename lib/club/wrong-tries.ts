import { createHash } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { RateLimit } from '../online/limits';
import { CLUB_LIMITS } from './limits';
import { plainName } from './names';

/** The key for limits: an IPv4 address, or an IPv6 address's /64 prefix, which one machine often owns. */
export function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':'));
  return [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail].slice(0, 4).join(':');
}

/** Counts recent events by key, and forgets the keys that have none. */
class Tally {
  /** In the order of their latest events. */
  private readonly events = new Map<string, RateLimit>();

  constructor(private readonly perMs: number) {}

  count(key: string): number {
    return this.events.get(key)?.count ?? 0;
  }

  /** Returns the new count. */
  add(key: string): number {
    const own = this.events.get(key) ?? new RateLimit({ count: Infinity, perMs: this.perMs });
    own.add();
    this.events.delete(key);
    this.events.set(key, own);
    for (const [oldest, { count }] of this.events) {
      if (count > 0) break;
      this.events.delete(oldest);
    }
    return own.count;
  }
}

interface Source {
  readonly network: string;
  readonly name: string;
}

interface Try extends Source {
  isGone(): boolean;
  /** Ends the wait: with true when it is this try's turn, and with false when its sender has gone. */
  wake(hasTurn: boolean): void;
}

const pairOf = ({ network, name }: Source): string => `${network} ${name}`;

/**
 * Slows down guessing, and refuses nobody. Each address and each name has one try checked at a time, and a wrong
 * try keeps both waiting for a while. The wait goes on if its sender hangs up, so more connections gain nothing.
 */
export class WrongTries {
  private readonly waiting = new Set<Try>();
  private readonly busyNetworks = new Set<string>();
  private readonly busyNames = new Set<string>();
  private readonly byNetwork = new Tally(CLUB_LIMITS.wrongTries.perMs);
  private readonly byName = new Tally(CLUB_LIMITS.wrongTriesAtName.perMs);
  private readonly byPair = new Tally(CLUB_LIMITS.wrongTriesAtName.perMs);

  /** Calls `isRight` in its turn, unless `isGone` by then. The caller must not count this time against a deadline. */
  async check(
    address: string,
    typedName: string,
    isRight: () => Promise<boolean>,
    isGone: () => boolean,
  ): Promise<boolean> {
    const network = networkOf(address);
    // A typed name can be of any length, and is kept for long.
    const name = createHash('sha256').update(plainName(typedName)).digest('base64');
    const hasTurn = await new Promise<boolean>((wake) => {
      this.waiting.add({ network, name, isGone, wake });
      this.giveTurns();
    });
    if (!hasTurn) return false;
    let pauses = { network: 0, name: 0 };
    try {
      const right = await isRight();
      if (!right) pauses = this.countWrong({ network, name });
      return right;
    } finally {
      await Promise.all([
        this.release(this.busyNetworks, network, pauses.network),
        this.release(this.busyNames, name, pauses.name),
      ]);
    }
  }

  /** Returns how long the try's address and name must now wait, in milliseconds. */
  private countWrong(wrong: Source): { network: number; name: number } {
    const { wrongTries, slowTryMs, wrongTriesAtName, slowNameMs } = CLUB_LIMITS;
    this.byPair.add(pairOf(wrong));
    const tooMany = Math.max(0, this.byName.add(wrong.name) - wrongTriesAtName.count);
    return {
      network: this.byNetwork.add(wrong.network) > wrongTries.count ? slowTryMs : 0,
      name: Math.min(tooMany * slowNameMs.step, slowNameMs.most),
    };
  }

  private async release(busy: Set<string>, key: string, afterMs: number): Promise<void> {
    if (afterMs > 0) await new Promise((resolve) => setTimeout(resolve, afterMs).unref());
    busy.delete(key);
    this.giveTurns();
  }

  private giveTurns(): void {
    const isFree = ({ network, name }: Try): boolean =>
      !this.busyNetworks.has(network) && !this.busyNames.has(name);
    for (const each of this.waiting) if (each.isGone() && this.waiting.delete(each)) each.wake(false);
    // A name's owner goes before those who have guessed at it from elsewhere.
    const wrongBefore = (each: Try): number => this.byPair.count(pairOf(each));
    for (const next of [...this.waiting].filter(isFree).sort((a, b) => wrongBefore(a) - wrongBefore(b))) {
      if (!isFree(next)) continue;
      this.waiting.delete(next);
      this.busyNetworks.add(next.network);
      this.busyNames.add(next.name);
      next.wake(true);
    }
  }
}
