import { Worker } from 'node:worker_threads';
import type { State } from '../rules';
import type { Job, Scores } from './batch-job';

/** A worker's own heap stays small, since it keeps nothing from one position to the next. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 1 };

interface Task {
  readonly state: State;
  readonly resolve: (scores: Scores) => void;
  readonly reject: (error: unknown) => void;
}

/** Threads that each solve one position at a time. They start as they are needed. */
export class Pool {
  private readonly workers: Worker[] = [];
  private readonly running = new Map<Worker, Task>();
  private readonly waiting: Task[] = [];

  constructor(
    private readonly job: Job,
    private readonly size: number,
  ) {}

  solve(state: State): Promise<Scores> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ state, resolve, reject });
      const idle = this.workers.find((worker) => !this.running.has(worker));
      if (idle) this.feed(idle);
      else if (this.workers.length < this.size) this.feed(this.startWorker());
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private feed(worker: Worker): void {
    const task = this.waiting.shift();
    if (!task) {
      this.running.delete(worker);
      return;
    }
    this.running.set(worker, task);
    worker.postMessage(task.state);
  }

  private startWorker(): Worker {
    const worker = new Worker(require.resolve('#dist/lib/forza4/solver/batch-worker.js'), {
      workerData: this.job,
      resourceLimits: RESOURCE_LIMITS,
    });
    worker.on('message', (scores: Scores) => {
      this.running.get(worker)?.resolve(scores);
      this.feed(worker);
    });
    worker.on('error', (error) => this.running.get(worker)?.reject(error));
    this.workers.push(worker);
    return worker;
  }
}
