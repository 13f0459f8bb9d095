import { workerData } from 'node:worker_threads';
import { giveWay } from './priority';
import { answer, type Question } from './thinker';
import type { ThreadOptions } from './threads';

// Elsewhere this would slow the whole process.
if ((workerData as ThreadOptions).givesWay && process.platform === 'linux') giveWay();

/** What a worker thread does with each question. */
export default async function run(job: { brainFile: string; question: Question }): Promise<unknown> {
  return answer((await import(job.brainFile)).brain, job.question);
}
