import { Database as Sqlite, SQLite3Error, type BindValues, type Statement } from 'node-sqlite3-wasm';
import { Listeners, Refusal, t } from '../../basics';

const CANNOT_STORE = t(
  'The club cannot store anything now: its disk may be full. No clock runs meanwhile',
  'Ora il circolo non può salvare nulla: forse il disco è pieno. Intanto gli orologi sono fermi',
);

/** The library gives its errors no codes. It reports every failed write, a full disk included, as one of these. */
const DISK_ERROR = /disk I\/O error|disk is full/;

/** One SQLite file. Every call blocks the thread, so an action sees no other action half done. */
export class Database {
  /** Told after each transaction whether the disk took it. */
  readonly writes = new Listeners<'stored' | 'refused'>();
  private readonly sqlite: Sqlite;
  private readonly statements = new Map<string, Statement>();
  private committed: (() => void)[] | undefined;

  constructor(file: string) {
    this.sqlite = new Sqlite(file);
    try {
      // Only these settings, in this order, let this library's file survive a kill in mid-write.
      this.sqlite.exec(
        'PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL',
      );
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
    let result: T;
    try {
      this.sqlite.exec('BEGIN');
      result = action();
      this.sqlite.exec('COMMIT');
    } catch (error) {
      this.committed = undefined;
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      if (!(error instanceof SQLite3Error && DISK_ERROR.test(error.message))) throw error;
      this.writes.tell('refused');
      throw new Refusal(CANNOT_STORE);
    }
    this.committed = undefined;
    this.writes.tell('stored');
    for (const effect of committed) effect();
    return result;
  }

  /** Puts off an effect outside the database, such as telling a member, until the open transaction is on disk. */
  afterCommit(effect: () => void): void {
    if (this.committed) this.committed.push(effect);
    else effect();
  }

  close(): void {
    for (const statement of this.statements.values()) statement.finalize();
    this.statements.clear();
    if (this.sqlite.isOpen) this.sqlite.close();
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
