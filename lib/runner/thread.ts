import { answer, type Question } from './thinker';

/** What a worker thread does with each question. */
export default async function run({
  brainFile,
  question,
}: {
  brainFile: string;
  question: Question;
}): Promise<unknown> {
  return answer((await import(brainFile)).brain, question);
}
