import fs from 'node:fs';
import { errorCode } from './files';

/** A lock is held for one write, so whoever has held one this long is stuck. */
const PATIENCE_MS = 2000;
const RETRY_MS = 5;

function isAbandoned(lock: string): boolean {
  try {
    if (Date.now() - fs.statSync(lock).mtimeMs > PATIENCE_MS) return true;
    // Signal 0 only asks whether the holder is alive.
    process.kill(Number(fs.readFileSync(lock, 'utf8')), 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function tryToTake(lock: string): boolean {
  try {
    fs.writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    fs.rmSync(lock, { force: true });
    throw error;
  }
}

/** Runs `action` alone among all processes. The lock of one that was killed is taken over. */
export function whileLocked<T>(file: string, action: () => T): T {
  const lock = `${file}.lock`;
  for (let waited = 0; !tryToTake(lock); waited += RETRY_MS) {
    if (waited > PATIENCE_MS || isAbandoned(lock)) fs.rmSync(lock, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    return action();
  } finally {
    fs.rmSync(lock, { force: true });
  }
}
