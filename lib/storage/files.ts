import fs from 'node:fs';
import path from 'node:path';
import type WriteFileAtomic from 'write-file-atomic';
import { Refusal } from '../basics/refusal';
import { savesText as text } from './text';

const MAX_BYTES = 1024 * 1024;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** A refusal or a system error as a refusal that names `file`. Any other error is thrown on. */
export function refusalAbout(file: string, error: unknown): Refusal {
  if (error instanceof Refusal) return new Refusal(text.inFile(file, error.text));
  const code = errorCode(error);
  if (!code) throw error;
  return new Refusal(text.inFile(file, text.systemError(code, (error as Error).message)));
}

export function aboutFile<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw refusalAbout(file, error);
  }
}

/** A pipe or a device may never end, so only regular files are read or replaced. */
function requireRegular(stats: fs.Stats): void {
  if (!stats.isFile()) throw new Refusal(stats.isDirectory() ? text.isFolder : text.notRegular);
}

export function readBytes(file: string): Buffer {
  const stats = fs.statSync(file);
  requireRegular(stats);
  if (stats.size > MAX_BYTES) throw new Refusal(text.tooLarge);
  return fs.readFileSync(file);
}

/** Files and folders that are the owner's alone. */
export const PRIVATE = { file: 0o600, folder: 0o700 };

export function makeFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: PRIVATE.folder });
}

/** Leaves either the old file or the whole new one, whatever happens meanwhile. */
export function writeSafely(file: string, content: string | Buffer, mode?: number): void {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (existing) requireRegular(existing);
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- the first frame does not wait for it
  const writeFileAtomic: typeof WriteFileAtomic = require('write-file-atomic');
  writeFileAtomic.sync(file, content, {
    mode,
    // The library overlooks a short write, which is how a full disk first shows. This write does not.
    tmpfileCreated: (temporary) => fs.writeFileSync(temporary, content),
  });
  flushFolder(path.dirname(file));
}

/** Makes the rename itself outlast a power cut. */
function flushFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network disks cannot flush a folder; the file itself is already safe.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
