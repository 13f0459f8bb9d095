import { parentPort, workerData } from 'node:worker_threads';
import { answer, type Question } from './question';

const loaded = import(workerData);
parentPort?.on('message', async (question: Question) =>
  parentPort?.postMessage(answer((await loaded).brain, question)),
);
