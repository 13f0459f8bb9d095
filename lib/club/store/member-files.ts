import path from 'node:path';
import { Queue } from '../../basics';
import { USUAL_RUN_MINUTES, type ProfileFiles } from '../../profile';
import type { Disk, ListedFile, NewLines } from '../../storage';
import type { Database } from './database';

/** Few enough to parse in about a millisecond. */
const LINES_AT_ONCE = 100;
/** How long the parsed saves and record of a member stay in memory after their last use. */
const CACHE_MS = 10 * 60_000;

const caches = new WeakMap<Database, Map<number, { cache: Map<string, unknown>; expiry: NodeJS.Timeout }>>();
/** One lock serves every file, since no holder waits for anything but the database, which answers at once. */
const lock = new Queue();

const keyOf = (file: string): string => file.replaceAll(path.sep, '/');

/** A member's settings, saves and record, as rows of the club's database. */
export class MemberFiles implements Disk {
  constructor(
    private readonly db: Database,
    private readonly member: number,
  ) {}

  /** Shared by all of the member's connections and commands. Clear it after changing or deleting a row of `lines`. */
  get cache(): Map<string, unknown> {
    const { db, member } = this;
    const members = caches.get(db) ?? new Map();
    const cache = members.get(member)?.cache ?? new Map<string, unknown>();
    const expiry =
      members.get(member)?.expiry.refresh() ?? setTimeout(() => members.delete(member), CACHE_MS).unref();
    caches.set(db, members.set(member, { cache, expiry }));
    return cache;
  }

  list(folder: string): ListedFile[] {
    const prefix = `${keyOf(folder)}/`;
    // One row of JSON is several times quicker to fetch than a row for each file.
    const row = this.db.get<{ files: string }>(
      `SELECT json_group_array(json_array(path, changed_at)) AS files FROM files
       WHERE member = ? AND path BETWEEN ? AND ?`,
      [this.member, prefix, `${prefix}\uffff`],
    );
    const files: [string, number][] = JSON.parse(row?.files ?? '[]');
    return files.map(([key, changedAt]) => ({ name: key.slice(prefix.length), stamp: changedAt, changedAt }));
  }

  exists(file: string): boolean {
    const has = (table: string): boolean =>
      this.db.get(`SELECT 1 FROM ${table} WHERE member = ? AND path = ? LIMIT 1`, this.at(file)) !==
      undefined;
    return has('files') || has('lines');
  }

  read(file: string): Buffer {
    const row = this.db.get<{ content: Uint8Array }>(
      'SELECT content FROM files WHERE member = ? AND path = ?',
      this.at(file),
    );
    if (!row) throw Object.assign(new Error(`No file ${file}`), { code: 'ENOENT' });
    return Buffer.from(row.content);
  }

  async write(file: string, content: string | Buffer): Promise<void> {
    // The time is also the file's stamp, so it grows with each write, even if the calendar does not.
    this.db.run(
      `INSERT INTO files (member, path, content, changed_at) VALUES (?, ?, ?, ?) ON CONFLICT DO
       UPDATE SET content = excluded.content, changed_at = max(excluded.changed_at, changed_at + 1)`,
      [...this.at(file), Buffer.from(content), Date.now()],
    );
  }

  remove(file: string): void {
    this.db.transaction(() => {
      for (const table of ['files', 'lines'])
        this.db.run(`DELETE FROM ${table} WHERE member = ? AND path = ?`, this.at(file));
    });
    this.cache.delete(file);
  }

  whileLocked<T>(_file: string, action: () => Promise<T>): Promise<T> {
    return lock.add(action);
  }

  append(file: string, lines: readonly string[]): void {
    this.db.transaction(() => {
      for (const line of lines)
        this.db.run('INSERT INTO lines (member, path, line) VALUES (?, ?, ?)', [...this.at(file), line]);
    });
  }

  linesAfter(file: string, position: number): NewLines | undefined {
    const rows = this.db.all<{ id: number; line: string }>(
      'SELECT id, line FROM lines WHERE member = ? AND path = ? AND id > ? ORDER BY id LIMIT ?',
      [...this.at(file), position, LINES_AT_ONCE],
    );
    const last = rows.at(-1);
    return last && { lines: rows.map(({ line }) => line), position: last.id };
  }

  private at(file: string): [number, string] {
    return [this.member, keyOf(file)];
  }
}

/** What `Runs.best` gives for each member who has a score, in one query. The highest comes first, and then the oldest. */
export const bestRuns = (db: Database, game: string): { member: number; best: number }[] =>
  db.all(
    `SELECT member, best FROM (
       SELECT member, lines.id, line ->> 'solved' AS best,
         row_number() OVER (PARTITION BY member ORDER BY line ->> 'solved' DESC, lines.id) AS place
       FROM members CROSS JOIN lines ON member = members.id AND path = ?
       WHERE json_valid(line) AND line ->> 'minutes' = ? AND line ->> 'seeded' IS NULL)
     WHERE place = 1 AND best > 0 ORDER BY best DESC, id`,
    [`${game}/runs.jsonl`, USUAL_RUN_MINUTES],
  );

export const profileFilesOf = (db: Database, { id, name }: { id: number; name: string }): ProfileFiles => ({
  name,
  folder: '.',
  settingsFile: 'settings.json',
  disk: new MemberFiles(db, id),
});
