import { attempt } from '../../basics';
import { SECOND } from '../../game';
import { CHAT_HISTORY } from '../../runner';
import type { Database } from '../store/database';

export interface StoredLine {
  /** Larger for each later line. */
  readonly number: number;
  readonly member: number;
  /** Null in the lobby. */
  readonly game: string | null;
  readonly at: number;
  readonly words: string;
  /** Why only organisers can read it: it was deleted, or its author was removed. */
  readonly hidden: 'deleted' | 'removed' | null;
}

/** The most old lines that one transaction deletes, so that it holds up no move. */
const EXPIRED_AT_ONCE = 500;

/** The stored lines of the lobby and of the games. */
export class ChatLog {
  lastNumber: number;
  private unwritten: readonly StoredLine[] = [];
  /** When a line last had a transaction of its own. */
  private writtenAt = -Infinity;

  constructor(private readonly db: Database) {
    this.lastNumber = db.get<{ last: number }>('SELECT max(number) AS last FROM chat')?.last ?? 0;
    db.refusals.add(() => (this.writtenAt = -Infinity));
  }

  /**
   * One line a second is written at once, and so is each after a failed write, which makes a full disk a `Refusal`.
   * The others go with the next batch of moves, or if the disk refuses that, with the next line.
   */
  add(member: number, game: string | null, words: string): StoredLine {
    const line = { number: this.lastNumber + 1, member, game, at: Date.now(), words, hidden: null };
    if (performance.now() - this.writtenAt >= SECOND) {
      this.write([...this.unwritten, line]);
      this.writtenAt = performance.now();
    } else {
      if (this.unwritten.length === 0) this.db.together(() => this.write()).catch(() => undefined);
      this.unwritten = [...this.unwritten, line];
    }
    this.lastNumber++;
    return line;
  }

  /** What the screens show of one place, from the oldest. */
  latest(game: string | null): StoredLine[] {
    return this.last(CHAT_HISTORY, 'game IS ? AND hidden IS NULL', [game]);
  }

  /** The last lines before a number, the hidden ones too. */
  before(number: number, count: number, member?: number): StoredLine[] {
    return member === undefined
      ? this.last(count, 'number < ?', [number])
      : this.last(count, 'number < ? AND member = ?', [number, member]);
  }

  find(number: number): StoredLine | undefined {
    return this.last(1, 'number = ?', [number])[0];
  }

  hideLine(number: number): void {
    this.change("UPDATE chat SET hidden = 'deleted' WHERE number = ?", number);
  }

  hideAllOf(member: number): void {
    this.change("UPDATE chat SET hidden = 'removed' WHERE member = ? AND hidden IS NULL", member);
  }

  erase(member: number): void {
    this.unwritten = this.unwritten.filter((line) => line.member !== member);
    this.change('DELETE FROM chat WHERE member = ?', member);
  }

  hasOlder(date: number): boolean {
    return this.db.get('SELECT 1 FROM chat WHERE at < ? LIMIT 1', date) !== undefined;
  }

  deleteSomeOlder(date: number): void {
    this.change(
      `DELETE FROM chat WHERE number IN (SELECT number FROM chat WHERE at < ? LIMIT ${EXPIRED_AT_ONCE})`,
      date,
    );
  }

  private last(count: number, condition: string, values: (string | number | null)[]): StoredLine[] {
    attempt(() => this.write());
    const sql = `SELECT * FROM chat WHERE ${condition} ORDER BY number DESC LIMIT ?`;
    return this.db.all<StoredLine>(sql, [...values, count]).reverse();
  }

  private change(sql: string, value: number): void {
    this.write();
    this.db.run(sql, value);
  }

  /** One transaction may come here twice, so a line may be stored already. */
  private write(lines = this.unwritten): void {
    const { db } = this;
    if (lines.length === 0) return;
    db.transaction(() => {
      for (const { number, member, game, at, words } of lines)
        db.run('INSERT OR IGNORE INTO chat VALUES (?, ?, ?, ?, ?, NULL)', [number, member, game, at, words]);
      db.afterCommit(() => (this.unwritten = []));
    });
  }
}
