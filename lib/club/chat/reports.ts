import { insist } from '../../basics';
import type { Database } from '../store/database';
import { CHAT_LIMITS } from './limits';
import { clubChatText as text } from './text';

export interface Report {
  readonly id: number;
  /** Who made it. */
  readonly member: number;
  readonly reported: number;
  readonly at: number;
  readonly words: string;
}

/** The reports that wait for an organiser: at most one from each member about each other one. */
export class Reports {
  private known: readonly Report[] | undefined;

  constructor(private readonly db: Database) {}

  /** From the oldest. An organiser's lobby asks at every frame. */
  get waiting(): readonly Report[] {
    return (this.known ??= this.db.all<Report>('SELECT * FROM reports ORDER BY id'));
  }

  add(member: number, reported: number, words: string): void {
    const { reportsOfMember: most } = CHAT_LIMITS;
    const others = this.waiting.filter((other) => other.member === member && other.reported !== reported);
    insist(others.length < most, text.tooManyReports(most));
    this.change('REPLACE INTO reports VALUES (NULL, ?, ?, ?, ?)', [member, reported, Date.now(), words]);
  }

  close(id: number): void {
    this.change('DELETE FROM reports WHERE id = ?', [id]);
  }

  erase(member: number): void {
    this.change('DELETE FROM reports WHERE ? IN (member, reported)', [member]);
  }

  private change(sql: string, values: (string | number)[]): void {
    this.db.run(sql, values);
    this.db.afterCommit(() => (this.known = undefined));
  }
}
