import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Database as Sqlite, SQLite3Error, type BindValues, type Statement } from 'node-sqlite3-wasm';
import { attempt, Listeners, Refusal } from '../../basics';
import { folderText as text } from './text';

/** The library gives its errors no codes. It reports every failed write, a full disk included, as one of these. */
export const isDiskError = (error: unknown): boolean =>
  error instanceof SQLite3Error && /disk I\/O error|disk is full/.test(error.message);

/** SQLite's usual size for the write-ahead log, at which it is moved into the file. */
const LOG_PAGES = 1000;

/** After a batch of moves, the next waits this many times as long as it took, which leaves the thread to other work. */
const BATCH_PAUSE = { times: 8, longestMs: 10 };

/** One SQLite file. Every call blocks the thread, so an action sees no other action half done. */
export class Database {
  /** Told whenever the disk does not take a write. */
  readonly refusals = new Listeners<void>();
  private readonly sqlite: Sqlite;
  private readonly statements = new Map<string, Statement>();
  private committed: (() => void)[] | undefined;
  private freezes = 0;
  private batch: { readonly actions: (() => void)[]; readonly done: Promise<void> } | undefined;
  private nextBatchAt = 0;

  constructor(file: string) {
    this.sqlite = new Sqlite(file);
    try {
      // Only these settings, in this order, let this library's file survive a kill in mid-write.
      this.sqlite.exec(
        'PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
      );
      // What is deleted, such as an erased member's name, must not stay in the file's free space.
      this.sqlite.exec('PRAGMA secure_delete = ON');
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
  }

  all<Row>(sql: string, values?: BindValues): Row[] {
    return this.withStatement(sql, (statement) => statement.all(values) as Row[]);
  }

  get<Row>(sql: string, values?: BindValues): Row | undefined {
    return this.all<Row>(sql, values)[0];
  }

  /** Runs one statement, in the open transaction or else in one of its own. Returns the ID of an inserted row. */
  run(sql: string, values?: BindValues): number {
    const run = (statement: Statement): number => Number(statement.run(values).lastInsertRowid);
    return this.transaction(() => this.withStatement(sql, run));
  }

  /** Runs several statements that take no values. */
  exec(sql: string): void {
    this.sqlite.exec(sql);
  }

  /** Stores all that `action` writes, or nothing. Throws a `Refusal` if the disk does not take it. */
  transaction<T>(action: () => T): T {
    if (this.committed) return action();
    const committed: (() => void)[] = (this.committed = []);
    const result = this.refusingIfFull(() => {
      try {
        this.sqlite.exec('BEGIN');
        const result = action();
        this.sqlite.exec('COMMIT');
        return result;
      } finally {
        this.committed = undefined;
        if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      }
    });
    for (const effect of committed) effect();
    return result;
  }

  /**
   * Runs `action` soon, in one transaction with the others that have come meanwhile, so that they share one wait for the
   * disk. It is for moves, which do not depend on each other. Rejects with a `Refusal` if the disk does not take them.
   */
  together(action: () => void): Promise<void> {
    const commit = (): void => {
      const began = performance.now();
      const actions = this.batch?.actions ?? [];
      this.batch = undefined;
      this.transaction(() => actions.forEach((each) => each()));
      const now = performance.now();
      this.nextBatchAt = now + Math.min(BATCH_PAUSE.longestMs, BATCH_PAUSE.times * (now - began));
    };
    const pause = this.nextBatchAt - performance.now();
    this.batch ??= { actions: [], done: (pause >= 1 ? sleep(pause) : nextTurn()).then(commit) };
    this.batch.actions.push(action);
    return this.batch.done;
  }

  /** Puts off an effect outside the database, such as telling a member, until the open transaction is on disk. */
  afterCommit(effect: () => void): void {
    if (this.committed) this.committed.push(effect);
    else effect();
  }

  /** Moves the write-ahead log into the file itself, unless that is frozen. `RESTART` keeps the log's space on the disk. */
  checkpoint(mode: 'RESTART' | 'TRUNCATE' = 'RESTART'): void {
    if (this.freezes === 0) this.refusingIfFull(() => this.sqlite.exec(`PRAGMA wal_checkpoint(${mode})`));
  }

  /** Until the returned function is called, the file does not change and its log only grows, so both can be copied. */
  freeze(): () => void {
    // If a full disk refuses this, the log cannot start again from its beginning either.
    attempt(() => this.checkpoint('TRUNCATE'));
    const change = (by: number): void => {
      this.freezes += by;
      if (this.sqlite.isOpen) this.exec(`PRAGMA wal_autocheckpoint = ${this.freezes > 0 ? 0 : LOG_PAGES}`);
    };
    change(1);
    return () => change(-1);
  }

  close(): void {
    for (const statement of this.statements.values()) statement.finalize();
    this.statements.clear();
    if (this.sqlite.isOpen) this.sqlite.close();
  }

  private refusingIfFull<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      if (!isDiskError(error)) throw error;
      this.refusals.tell();
      throw new Refusal(text.cannotStore);
    }
  }

  private withStatement<T>(sql: string, use: (statement: Statement) => T): T {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    try {
      return use(statement);
    } catch (error) {
      // A statement that has failed repeats its error when it is used again, and when it is finalized.
      this.statements.delete(sql);
      statement.finalize();
      throw error;
    }
  }
}
