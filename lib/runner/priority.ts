import os from 'node:os';

/** Leaves the cores to whatever else wants them. On Linux this holds for the calling thread, and elsewhere for the process. */
export function giveWay(): void {
  try {
    os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it, and the work gets done without it.
  }
}
