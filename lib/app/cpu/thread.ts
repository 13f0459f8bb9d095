import { parentPort } from 'node:worker_threads';
import { answer, type Question } from './question';

parentPort?.on('message', async (question: Question) => parentPort?.postMessage(await answer(question)));
