import type { Worker } from 'node:worker_threads';
import type { Match } from '../../core/match';
import { Refusal } from '../../core/refusal';
import type { GameTypes } from '../../core/rules';
import { sessionText as text } from '../../text/session';
import { questionOn, type Question } from './question';

/** Answers one question at a time: a new one abandons the last, whose promise then never settles. */
export interface Thinker {
  ask(question: Question): Promise<unknown>;
}

export const chooseMove = <G extends GameTypes>(
  thinker: Thinker,
  match: Match<G>,
  level: string,
): Promise<G['move']> => thinker.ask(questionOn(match, level));

export const advise = <G extends GameTypes>(thinker: Thinker, match: Match<G>): Promise<G['advice']> =>
  thinker.ask(questionOn(match)) as Promise<G['advice']>;

interface Pending {
  resolve(answer: unknown): void;
  reject(refusal: Refusal): void;
}

/** Thinks in a worker thread, started by the first question. A failure rejects with a `Refusal`. */
export class ThreadThinker implements Thinker {
  private worker: Worker | undefined;
  private pending: Pending | undefined;
  private stopped: Promise<unknown> = Promise.resolve();

  constructor(private readonly script = require.resolve('#dist/lib/app/cpu/thread.js')) {}

  ask(question: Question): Promise<unknown> {
    // A search cannot be interrupted, only ended with its thread.
    if (this.pending) this.close();
    return new Promise((resolve, reject) => {
      const pending = { resolve, reject };
      this.pending = pending;
      this.send(question, pending).catch((error: Error) => this.fail(error.message));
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
    this.worker ??= this.watch(new Worker(this.script));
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
      .on('error', (error) => isCurrent() && this.fail(error.message))
      .on('exit', (code) => isCurrent() && this.fail(`exit ${code}`));
  }

  private fail(cause: string): void {
    this.pending?.reject(new Refusal(text.cpuFailed(cause)));
    this.close();
  }
}
