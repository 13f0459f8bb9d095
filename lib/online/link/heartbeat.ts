import { LIMITS } from '../limits';

/** Silence is counted in ticks rather than by the clock, so that a time in which we were suspended counts as one. */
const SILENT_TICKS = 3;

/** Pings a peer that answers in order, measures the round trip, and notices when it falls silent. */
export class Heartbeat {
  /** How long the last ping took to be answered, in milliseconds. */
  roundTrip = 0;
  private readonly pings: { readonly sentAt: number; settle(isAnswered: boolean): void }[] = [];
  private readonly timer = setInterval(() => this.tick(), LIMITS.pingMs).unref();
  private silentTicks = 0;
  private isStopped = false;

  constructor(
    private readonly send: () => void,
    private readonly onSilence: () => void,
  ) {}

  /** Resolves to true when the peer has answered, and to false if the connection goes first. */
  ping(): Promise<boolean> {
    return new Promise((settle) => {
      if (this.isStopped) return settle(false);
      this.pings.push({ sentAt: performance.now(), settle });
      this.send();
    });
  }

  /** Measures the round trip now, unless a ping is under way. */
  measure(): void {
    if (this.pings.length === 0) void this.ping();
  }

  /** Takes the answer to the oldest ping. */
  answered(): void {
    const ping = this.pings.shift();
    if (!ping) return;
    this.roundTrip = performance.now() - ping.sentAt;
    this.heard();
    ping.settle(true);
  }

  /** Takes any other sign that the peer is still there. */
  heard(): void {
    this.silentTicks = 0;
  }

  /** To be called when the connection is over. */
  stop(): void {
    this.isStopped = true;
    clearInterval(this.timer);
    for (const ping of this.pings.splice(0)) ping.settle(false);
  }

  private tick(): void {
    if (++this.silentTicks < SILENT_TICKS) return this.measure();
    // After a stall, timers fire before the answers that came meanwhile are read.
    setImmediate(() => this.silentTicks >= SILENT_TICKS && this.onSilence());
  }
}
