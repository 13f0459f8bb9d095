import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { companionOf, errorCode } from './files';

/** A holder refreshes its lock every second, so an older one belongs to a process that was killed. */
const STALE_MS = 2500;
const RETRY_MS = 25;

const ignore = (): void => undefined;

/** Takes the lock on `file`, waiting long enough for a stale one to expire. Returns a way to give it back. */
export async function lock(file: string, onLost = ignore): Promise<() => Promise<void>> {
  // Loaded late, since the first frame writes nothing.
  const library = await import('proper-lockfile');
  // proper-lockfile would let SIGXFSZ end the process. If it is ignored, too large a file is just a failed write.
  process.off('SIGXFSZ', ignore).on('SIGXFSZ', ignore);
  const options = { lockfilePath: companionOf(file, 'lock'), realpath: false, onCompromised: onLost };
  let seen: { readonly date?: number; readonly since: number } | undefined;
  // The library would retry after any error, a full disk included.
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await library.lock(file, { ...options, stale: STALE_MS, update: 1000 });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || waited > 2 * STALE_MS) throw error;
      // proper-lockfile never expires a lock dated in the future. Remove one whose date has stopped changing.
      const date = fs.statSync(options.lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
      if (!seen || seen.date !== date) seen = { date, since: waited };
      else if (waited - seen.since > STALE_MS)
        fs.rmSync(options.lockfilePath, { recursive: true, force: true });
      await sleep(RETRY_MS);
    }
  }
}

/** Runs `action` while holding the lock on `file`, which excludes other processes. */
export async function whileLocked<T>(file: string, action: () => Promise<T>): Promise<T> {
  const release = await lock(file);
  try {
    return await action();
  } finally {
    // A lock that was taken over meanwhile is no longer ours to give back.
    await release().catch(() => undefined);
  }
}
