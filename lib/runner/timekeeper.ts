import os from 'node:os';
import { countsDays, runningSeat, SMALLEST_JUMP, type GameTypes, type Match, type Timing } from '../game';

export interface TimeSource {
  /** The wall-clock time, which may jump either way. */
  now(): number;
  /** Monotonic time, in milliseconds. */
  elapsed(): number;
  /** Monotonic too, but coarser, and it keeps counting while the machine sleeps. */
  uptime(): number;
  /** Returns a way to cancel the action. */
  after(milliseconds: number, action: () => void): () => void;
}

export const REAL_TIME: TimeSource = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  uptime: () => os.uptime() * 1000,
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};

/** How often a running clock is read. */
const READING_MS = { minutes: 500, days: 60_000 };
/** A longer gap between two readings means that this program was stopped, or its machine was asleep. */
const ABSENCE_MS = 2500;

interface ClockHooks {
  /** How many milliseconds the clock may be overdrawn. */
  grace(): number;
  expire(): void;
  /** Called when the system's date has jumped, since the date in the save then gives the wrong time spent. */
  redate(): void;
}

/** Measures the time spent by the player to move. Minutes count between `run` and `stop`; days always count. */
export class Timekeeper {
  private spent = 0;
  private readAt = 0;
  /** The wall-clock time minus `spent`, at the last check. It changes only when the system's date jumps. */
  private startDate = 0;
  private countsDays = false;
  private isRunning = false;
  private cancel: (() => void) | undefined;

  constructor(private readonly time: TimeSource) {}

  /** Starts again from the clock of `match`, of which `spent` milliseconds have been used since. */
  reset<G extends GameTypes>({ policy }: Match<G>, spent = 0): void {
    this.countsDays = countsDays(policy.timeControl);
    this.spent = Math.max(0, spent);
    this.readAt = this.steadyTime();
    this.startDate = this.time.now() - this.spent;
  }

  read(): Timing {
    const gap = this.steadyTime() - this.readAt;
    if (this.countsDays || (this.isRunning && gap < ABSENCE_MS)) this.spent += gap;
    this.readAt += gap;
    return { spent: Math.round(this.spent), now: this.time.now() };
  }

  /** Lets the clock of `match` run. */
  run<G extends GameTypes>(match: Match<G>, { grace, expire, redate }: ClockHooks): void {
    this.stop();
    const seat = runningSeat(match);
    if (seat === null) return;
    this.isRunning = true;
    const left = (): number => (match.clock?.left[seat] ?? 0) + grace() - this.read().spent;
    const wait = (): void => {
      const longest = this.countsDays ? READING_MS.days : READING_MS.minutes;
      // If saving the timeout fails, the clock stays at zero. Wait before trying again, to avoid a busy loop.
      this.cancel = this.time.after(left() > 0 ? Math.min(left(), longest) : READING_MS.minutes, () => {
        wait();
        if (left() <= 0) expire();
        else if (this.countsDays && this.hasJumped()) redate();
      });
    };
    wait();
  }

  stop(): void {
    this.read();
    this.isRunning = false;
    this.cancel?.();
  }

  private steadyTime(): number {
    return this.countsDays ? this.time.uptime() : this.time.elapsed();
  }

  private hasJumped(): boolean {
    const before = this.startDate;
    this.startDate = this.time.now() - this.spent;
    return Math.abs(this.startDate - before) >= SMALLEST_JUMP;
  }
}
