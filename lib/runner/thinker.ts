import fs from 'node:fs';
import path from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Match } from '../game/match';
import { Refusal } from '../basics/refusal';
import type { GameTypes } from '../game/rules';
import { savesText } from '../storage/text';
import { sessionText as text } from '../game/text';
import type { Answer, Brain, Inputs, Question } from './question';

/** Answers one question at a time: a new one abandons the last, whose promise then never settles. */
export interface Thinker {
  ask(question: Question): Promise<unknown>;
}

/** The brain's random numbers depend on the seed and the number of moves played, and on nothing else. */
export const think = <G extends GameTypes, Task extends keyof Brain<G>>(
  thinker: Thinker,
  { seed, played }: Pick<Match<G>, 'rules' | 'seed' | 'played'>,
  task: Task,
  ...inputs: Inputs<Brain<G>[Task]>
): Promise<Answer<Brain<G>[Task]>> =>
  thinker.ask({ task, inputs, seed, played }) as Promise<Answer<Brain<G>[Task]>>;

/** Says why a search could not run, in words if the cause is one that we know. */
export function searchFailure({ name, code, message }: NodeJS.ErrnoException): Refusal {
  const starved = name === 'SolverMemoryError' || code === 'ERR_WORKER_OUT_OF_MEMORY';
  if (starved) return new Refusal(text.noMemory);
  return new Refusal(
    text.cpuFailed(code === 'ERR_WORKER_INIT_FAILED' ? savesText.systemError('EAGAIN') : message),
  );
}

/** A thread cannot start in a folder that has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    fs.realpathSync.native('.');
  } catch {
    process.chdir(path.parse(process.execPath).root);
  }
}

interface Pending {
  resolve(answer: unknown): void;
  reject(refusal: Refusal): void;
}

/** Thinks in a worker thread, started by the first question. A failure rejects with a `Refusal`. */
export class ThreadThinker implements Thinker {
  private worker: Worker | undefined;
  private pending: Pending | undefined;
  private stopped: Promise<unknown> = Promise.resolve();

  constructor(private readonly brainFile: string) {}

  ask(question: Question): Promise<unknown> {
    // A search cannot be interrupted, only ended with its thread.
    if (this.pending) this.close();
    return new Promise((resolve, reject) => {
      const pending = { resolve, reject };
      this.pending = pending;
      this.send(question, pending).catch((error: Error) => this.fail(error));
    });
  }

  close(): void {
    if (this.worker) this.stopped = this.worker.terminate();
    this.worker = this.pending = undefined;
  }

  private async send(question: Question, pending: Pending): Promise<void> {
    // Waiting for the old thread to end keeps two solver tables from being alive at once.
    const [{ Worker }] = await Promise.all([import('node:worker_threads'), this.stopped]);
    if (this.pending !== pending) return;
    if (!this.worker) {
      leaveDeletedFolder();
      const script = require.resolve('#dist/lib/runner/thread.js');
      this.worker = this.watch(new Worker(script, { workerData: this.brainFile }));
    }
    this.worker.postMessage(question);
  }

  private watch(worker: Worker): Worker {
    const isCurrent = (): boolean => worker === this.worker;
    return worker
      .on('message', (answer) => {
        if (!isCurrent()) return;
        this.pending?.resolve(answer);
        this.pending = undefined;
      })
      .on('error', (error) => isCurrent() && this.fail(error))
      .on('exit', (code) => isCurrent() && this.fail(new Error(`exit ${code}`)));
  }

  private fail(error: Error): void {
    this.pending?.reject(searchFailure(error));
    this.close();
  }
}
