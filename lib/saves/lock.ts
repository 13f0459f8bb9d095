import fs from 'node:fs';
import { errorCode } from './files';

/** A lock is held for one write. One this old was left by a process that was killed. */
const STALE_MS = 10_000;

/** Runs `action` alone among all processes and returns its result, or false if another holds the lock. */
export function whileLocked(file: string, action: () => boolean): boolean {
  const lock = `${file}.lock`;
  const held = fs.statSync(lock, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > STALE_MS) fs.rmSync(lock, { force: true });
  try {
    fs.closeSync(fs.openSync(lock, 'wx'));
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
  try {
    return action();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}
