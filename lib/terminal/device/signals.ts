import { constants } from 'node:os';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type EndingSignal = (typeof ENDING_SIGNALS)[number];

/** Ends the process as the signal would have, so that the shell sees the cause. */
export function dieOf(signal: EndingSignal): never {
  // Windows cannot raise a signal again.
  if (process.platform !== 'win32') process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

/** Gives the signals their default action back, which ends even a stopped process. Libraries listen for them too. */
export function releaseEndingSignals(): void {
  for (const signal of ENDING_SIGNALS) process.removeAllListeners(signal);
}

/** Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT wait for `cleanUp` before they end the process. */
export function holdEndingSignals(cleanUp: () => unknown): void {
  for (const signal of ENDING_SIGNALS)
    process.on(signal, () => void Promise.resolve(cleanUp()).finally(() => dieOf(signal)));
}
