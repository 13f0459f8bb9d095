import { Worker } from 'node:worker_threads';
import type { State } from '../rules';
import type { Job, Scores } from './batch-job';

/**
 * A worker's own heap stays small, since it keeps nothing from one position to the next. So does
 * the room for its code: if Node cannot reserve that, it ends the whole process.
 */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 1, codeRangeSizeMb: 8 };

interface Task {
  readonly state: State;
  readonly resolve: (scores: Scores) => void;
  readonly reject: (error: unknown) => void;
}

/** Threads that each solve one position at a time. They start as they are needed. */
export class Pool {
  private readonly workers: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly running = new Map<Worker, Task>();
  private readonly waiting: Task[] = [];
  private isStarting = false;
  private failure?: Error;

  constructor(
    private readonly job: Job,
    private readonly size: number,
  ) {}

  solve(state: State): Promise<Scores> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ state, resolve, reject });
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    this.waiting.length = 0;
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private dispatch(): void {
    if (this.failure) for (const task of this.waiting.splice(0)) task.reject(this.failure);
    for (const worker of this.idle.splice(0, this.waiting.length)) {
      const [task] = this.waiting.splice(0, 1);
      this.running.set(worker, task);
      worker.postMessage(task.state);
    }
    // One at a time: short of memory, the first throws an error, where several would make Node abort.
    if (this.waiting.length > 0 && this.workers.length < this.size && !this.isStarting) this.startWorker();
  }

  private startWorker(): void {
    const worker = new Worker(require.resolve('#dist/lib/forza4/solver/batch-worker.js'), {
      workerData: this.job,
      resourceLimits: RESOURCE_LIMITS,
    });
    worker.on('message', (message: Scores | 'ready') => {
      if (message === 'ready') this.isStarting = false;
      else this.running.get(worker)?.resolve(message);
      this.idle.push(worker);
      this.dispatch();
    });
    worker.on('error', (error) => {
      this.failure = error;
      this.running.get(worker)?.reject(error);
      this.dispatch();
    });
    this.workers.push(worker);
    this.isStarting = true;
  }
}
