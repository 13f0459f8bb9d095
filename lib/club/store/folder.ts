import fs from 'node:fs';
import type { Server } from 'node:net';
import path from 'node:path';
import { SQLite3Error } from 'node-sqlite3-wasm';
import { insist, Refusal } from '../../basics';
import { newCode } from '../../online/link/invite';
import { flushFolder, makeFolder, savesText } from '../../storage';
import { Database, isDiskError } from './database';
import { LOCK_FILE, lockFolder } from './lock';
import { SCHEMA, VERSION } from './schema';
import { addClub } from './store';
import { folderText as text } from './text';
import { holdsVersion1, migrateVersion1, putAwayVersion1, type MigrationOptions } from './version-1';

export const DATABASE = 'club.db';
/** A database gets its real name only once it is whole. */
const UNFINISHED = '.club.db.tmp';
/** What a system puts into a folder that its user thinks of as empty. */
const SYSTEM_FILES = ['lost+found', '.DS_Store', 'desktop.ini', 'Thumbs.db'];

export const isEmpty = (root: string): boolean =>
  fs
    .readdirSync(root)
    .every((name) => SYSTEM_FILES.includes(name) || LOCK_FILE.test(name) || name.startsWith(UNFINISHED));

/** Has `write` make a database under another name, so that a kill leaves the folder without one, not with half. */
export async function addDatabase(
  root: string,
  write: (file: string) => Promise<void> | void,
): Promise<void> {
  const file = path.join(root, UNFINISHED);
  const clear = (): void => {
    for (const end of ['', '-wal', '-journal', '.lock'])
      fs.rmSync(file + end, { recursive: true, force: true });
  };
  clear();
  try {
    await write(file);
    fs.renameSync(file, path.join(root, DATABASE));
    await flushFolder(root);
  } finally {
    clear();
  }
}

/** Throws a `Refusal` unless the file is a club's database that this release can read. */
export function openDatabase(file: string): Database {
  let db: Database | undefined;
  try {
    db = new Database(file);
    const version = db.get<{ user_version: number }>('PRAGMA user_version')?.user_version ?? 0;
    insist(version <= VERSION, savesText.newerVersion(version));
    insist(version === VERSION, text.damaged(DATABASE));
    return db;
  } catch (error) {
    db?.close();
    if (isDiskError(error)) throw new Refusal(text.diskFails);
    throw error instanceof SQLite3Error ? new Refusal(text.damaged(`${DATABASE}: ${error.message}`)) : error;
  }
}

export interface FolderOptions extends MigrationOptions {
  newHostKey(): string;
}

export interface ClubFolder {
  readonly db: Database;
  readonly origin: 'opened' | 'made' | 'migrated';
  /** Commands that run on this machine reach the club through it. */
  readonly lock: Server;
  close(): void;
}

async function create(root: string, fill: (db: Database) => void): Promise<void> {
  await addDatabase(root, (file) => {
    const db = new Database(file);
    try {
      db.transaction(() => {
        db.exec(SCHEMA);
        fill(db);
      });
      db.checkpoint();
    } finally {
      db.close();
    }
  });
}

async function ensureDatabase(root: string, options: FolderOptions): Promise<ClubFolder['origin']> {
  if (fs.existsSync(path.join(root, DATABASE))) return 'opened';
  if (holdsVersion1(root)) {
    await migrateVersion1(root, options, (fill) => create(root, fill));
    return 'migrated';
  }
  insist(isEmpty(root), text.holdsOtherThings);
  await create(root, (db) => addClub(db, { name: '', code: newCode(), hostKey: options.newHostKey() }));
  return 'made';
}

/** Opens the club in `root`, or makes one if the folder is empty. Rejects with a `Refusal` or a system error. */
export async function openFolder(root: string, options: FolderOptions): Promise<ClubFolder> {
  makeFolder(root);
  const lock = await lockFolder(root);
  try {
    const origin = await ensureDatabase(root, options);
    putAwayVersion1(root);
    const file = path.join(root, DATABASE);
    // The library's own lock outlasts a kill. Ours has shown that nobody else has the file open.
    fs.rmSync(`${file}.lock`, { recursive: true, force: true });
    const db = openDatabase(file);
    return { db, origin, lock, close: () => (db.close(), void lock.close()) };
  } catch (error) {
    lock.close();
    throw error;
  }
}
