import { countsDays, type Timing } from '../game/clock';
import { runningSeat, type Match } from '../game/match';
import type { GameTypes } from '../game/rules';

export interface TimeSource {
  now(): number;
  /** Returns a way to cancel the action. */
  after(milliseconds: number, action: () => void): () => void;
}

export const REAL_TIME: TimeSource = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};

/** How often a running clock is read. */
const READING_MS = { minutes: 500, days: 60_000 };
/** A longer gap between two readings means that this program was stopped, or its machine was asleep. */
const ABSENCE_MS = 2500;

/** Measures the time that the player to move has spent. Minutes run only while it does; days always run. */
export class Timekeeper {
  private spent = 0;
  private readAt = 0;
  private countsDays = false;
  private isRunning = false;
  private cancel: (() => void) | undefined;

  constructor(private readonly time: TimeSource) {}

  /** Starts again from the clock of `match`, of which `spent` milliseconds have been used since. */
  reset<G extends GameTypes>({ policy }: Match<G>, spent = 0): void {
    this.countsDays = countsDays(policy.timeControl);
    this.spent = Math.max(0, spent);
    this.readAt = this.time.now();
  }

  read(): Timing {
    const now = this.time.now();
    const gap = now - this.readAt;
    if (gap > 0 && (this.countsDays || (this.isRunning && gap < ABSENCE_MS))) this.spent += gap;
    this.readAt = now;
    return { spent: Math.round(this.spent), now };
  }

  /** Lets the clock of `match` run, and calls `expire` once it is more than `grace()` milliseconds overdrawn. */
  run<G extends GameTypes>(match: Match<G>, grace: () => number, expire: () => void): void {
    this.stop();
    const seat = runningSeat(match);
    if (seat === null) return;
    this.isRunning = true;
    const left = (): number => (match.clock?.left[seat] ?? 0) + grace() - this.read().spent;
    const wait = (): void => {
      const longest = this.countsDays ? READING_MS.days : READING_MS.minutes;
      // If the end cannot be saved the clock stays at zero, and the next try must not come at once.
      this.cancel = this.time.after(left() > 0 ? Math.min(left(), longest) : READING_MS.minutes, () => {
        wait();
        if (left() <= 0) expire();
      });
    };
    wait();
  }

  stop(): void {
    this.read();
    this.isRunning = false;
    this.cancel?.();
  }
}
