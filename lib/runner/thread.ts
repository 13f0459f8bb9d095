import { answer, type Question } from './thinker';

/** What a worker thread does with each question. */
export default async function run(job: { brainFile: string; question: Question }): Promise<unknown> {
  return answer((await import(job.brainFile)).brain, job.question);
}
