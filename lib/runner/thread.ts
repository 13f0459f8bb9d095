import os from 'node:os';
import { workerData } from 'node:worker_threads';
import { answer, type Question } from './thinker';
import type { ThreadOptions } from './threads';

function giveWay(): void {
  try {
    os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it, and the search works without it.
  }
}

// Only on Linux is a priority the thread's own. Elsewhere this would slow the whole process.
if ((workerData as ThreadOptions).givesWay && process.platform === 'linux') giveWay();

/** What a worker thread does with each question. */
export default async function run(job: { brainFile: string; question: Question }): Promise<unknown> {
  return answer((await import(job.brainFile)).brain, job.question);
}
