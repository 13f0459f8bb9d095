import { constants } from 'node:os';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** Ends the process as the signal would have, so that the shell sees the cause. */
export function dieOf(signal: EndingSignal): never {
  // Windows cannot raise a signal again.
  if (process.platform !== 'win32') process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

let beforeEnd: (() => unknown) | undefined;

function end(signal: EndingSignal): void {
  void Promise.resolve(beforeEnd?.()).finally(() => dieOf(signal));
}

/** A signal that came during the last piece of work is seen only if the event loop turns once more. */
const turnOnceMore = (): void => void setImmediate(() => undefined);

/** Gives the signals their default action back, which ends even a stopped process. */
export function releaseEndingSignals(): void {
  for (const signal of ENDING_SIGNALS) process.off(signal, end);
  process.off('beforeExit', turnOnceMore);
}

/**
 * Makes Ctrl-C and its like wait for the next turn of the event loop, await `cleanUp`, and end the process.
 * write-file-atomic listens only while it writes, and a signal that came meanwhile would go with its listener.
 */
export function holdEndingSignals(cleanUp?: () => unknown): void {
  releaseEndingSignals();
  beforeEnd = cleanUp;
  for (const signal of ENDING_SIGNALS) process.on(signal, end);
  process.once('beforeExit', turnOnceMore);
}
