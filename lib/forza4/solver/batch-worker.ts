import { parentPort, workerData } from 'node:worker_threads';
import type { State } from '../rules';
import { scorerFor, type Job } from './batch-job';

const scoresOf = scorerFor(workerData as Job);
parentPort?.on('message', (state: State) => parentPort?.postMessage(scoresOf(state)));
parentPort?.postMessage('ready');
