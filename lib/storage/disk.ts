import fs from 'node:fs';
import path from 'node:path';
import { decodeLeniently } from './encoding';
import { errorCode, makeFolder, PRIVATE, readBytes, writeSafely } from './files';
import { whileLocked } from './lock';

export interface ListedFile {
  readonly name: string;
  /** Differs whenever the file has changed. Missing if the file cannot be examined. */
  readonly stamp?: number;
  readonly changedAt?: number;
}

export interface NewLines {
  readonly lines: readonly string[];
  /** Where the next reading starts. */
  readonly position: number;
}

/** Where a person's settings, saves and record are: real files, or a club's database. A failure is a `Refusal` or a system error. */
export interface Disk {
  /** What has been parsed from a file or folder, by its path, for all readers to share. A real disk has an index file instead. */
  readonly cache?: Map<string, unknown>;
  /** A folder that does not exist is empty. */
  list(folder: string): ListedFile[];
  exists(file: string): boolean;
  read(file: string, mostBytes?: number): Buffer;
  /** Leaves the old content or the whole new one. The caller holds the file's lock. */
  write(file: string, content: string | Buffer, mode?: number): Promise<void>;
  remove(file: string): void;
  whileLocked<T>(file: string, action: () => Promise<T>): Promise<T>;
  append(file: string, lines: readonly string[]): void;
  /** The next lines, which need not be all that are left, or undefined at the end. The first `position` is 0. */
  linesAfter(file: string, position: number): NewLines | undefined;
}

function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

function listed(folder: string, name: string): ListedFile {
  try {
    const { size, mtimeMs, ctimeMs } = fs.statSync(folder + path.sep + name);
    // Every write changes the ctime, and no program can set it.
    return { name, stamp: Math.round((ctimeMs + mtimeMs / 2) * 1000) + size, changedAt: mtimeMs };
  } catch {
    // Reading the file will give the cause.
    return { name };
  }
}

export const REAL_DISK: Disk = {
  list: (folder) => unlessMissing(() => fs.readdirSync(folder))?.map((name) => listed(folder, name)) ?? [],
  exists: (file) => fs.existsSync(file),
  read: readBytes,
  write: writeSafely,
  remove: (file) => unlessMissing(() => fs.unlinkSync(file)),

  async whileLocked(file, action) {
    makeFolder(path.dirname(file));
    return whileLocked(file, action);
  },

  append(file, lines) {
    makeFolder(path.dirname(file));
    const descriptor = fs.openSync(file, 'a', PRIVATE.file);
    try {
      // The line break comes first, to end a line that a crash left unfinished.
      fs.appendFileSync(descriptor, lines.map((line) => `\n${line}`).join(''));
    } finally {
      // The lines can be read at once. Waiting for the disk would stall every other game of this process.
      fs.fdatasync(descriptor, () => fs.close(descriptor, () => undefined));
    }
  },

  linesAfter(file, position) {
    if (!fs.existsSync(file) || fs.statSync(file).size <= position) return undefined;
    const bytes = fs.readFileSync(file);
    if (bytes.length <= position) return undefined;
    // A crash may have cut a line in the middle of a character.
    return { lines: decodeLeniently(bytes.subarray(position)).split('\n'), position: bytes.length };
  },
};
