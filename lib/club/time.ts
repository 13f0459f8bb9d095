import { attempt, Listeners, Refusal } from '../basics';
import { REAL_TIME, type TimeSource } from '../runner';
import type { Database } from './store/database';

/** How often the time is read. A much longer gap means that the club was suspended, or its machine asleep. */
export const TICK_MS = 250;
const ABSENCE_MS = 2500;
/** A kill sets the time back to when it was last stored, which gives slow games up to this much more. */
const STORE_EVERY_MS = 60_000;
const PROBE = { everyTicks: 4, bytes: 128 * 1024 };

export type TimeNews = 'was-suspended' | 'cannot-store' | 'stores-again';

/**
 * The club's own time, in milliseconds, by which all its clocks run. It is stored, and passes only while the club
 * is up and can store a move. The calendar has no effect on it.
 */
export class ClubTime {
  readonly news = new Listeners<TimeNews>();
  canStore = true;
  private time: number;
  private storedTime: number;
  private readAt = REAL_TIME.elapsed();
  private uptime = REAL_TIME.uptime();
  private ticks = 0;

  constructor(private readonly db: Database) {
    // A game's last change may be later than the last time that was stored for its own sake.
    const sql = `SELECT max(time, (SELECT coalesce(max(changed), 0) FROM games WHERE status IN ('waiting', 'running'))) AS time FROM club`;
    this.time = this.storedTime = db.get<{ time: number }>(sql)?.time ?? 0;
    db.refusals.add(() => this.setCanStore(false));
  }

  now(): number {
    const gap = REAL_TIME.elapsed() - this.readAt;
    this.readAt += gap;
    if (this.canStore && gap < ABSENCE_MS) this.time += gap;
    return Math.round(this.time);
  }

  /** To be called every `TICK_MS`. */
  tick(): void {
    const before = this.uptime;
    this.uptime = REAL_TIME.uptime();
    if (this.uptime - before >= ABSENCE_MS) this.news.tell('was-suspended');
    if (this.now() - this.storedTime >= STORE_EVERY_MS && this.canStore) this.store();
    else if (!this.canStore && ++this.ticks % PROBE.everyTicks === 0) this.probe();
  }

  store(): void {
    this.storedTime = this.now();
    attempt(() => this.db.run('UPDATE club SET time = ?', this.storedTime));
  }

  /** Writes more than any move does, since a nearly full disk may take a small write and still refuse a move. */
  private probe(): void {
    const failure = attempt(() => {
      this.db.run('REPLACE INTO probe (rowid, bytes) VALUES (1, randomblob(?))', PROBE.bytes);
      this.db.run('DELETE FROM probe');
    });
    if (!(failure instanceof Refusal)) this.setCanStore(true);
    // After a checkpoint the log starts again from its beginning, in space that it already has.
    else attempt(() => this.db.checkpoint());
  }

  private setCanStore(canStore: boolean): void {
    if (canStore === this.canStore) return;
    this.now();
    this.canStore = canStore;
    this.news.tell(canStore ? 'stores-again' : 'cannot-store');
  }
}

/** One game's time: the club's, except that its minutes can be stopped. */
export class GameTime implements TimeSource {
  private stoppedAt: number | undefined;
  private stoppedFor = 0;

  constructor(private readonly club: ClubTime) {}

  now(): number {
    return this.club.now();
  }

  uptime(): number {
    return this.club.now();
  }

  elapsed(): number {
    return (this.stoppedAt ?? this.club.now()) - this.stoppedFor;
  }

  /** While time stands still, a clock that is nearly out would otherwise be read again and again. */
  after(milliseconds: number, action: () => void): () => void {
    const isStill = this.stoppedAt !== undefined || !this.club.canStore;
    return REAL_TIME.after(isStill ? Math.max(milliseconds, TICK_MS) : milliseconds, action);
  }

  stop(): void {
    this.stoppedAt ??= this.club.now();
  }

  start(): void {
    if (this.stoppedAt !== undefined) this.stoppedFor += this.club.now() - this.stoppedAt;
    this.stoppedAt = undefined;
  }
}
