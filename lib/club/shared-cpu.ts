import { insist, Queue, Refusal } from '../basics';
import { sessionText } from '../game';
import { Threads, type Thinker } from '../runner';
import { CLUB_LIMITS } from './limits';

/** One CPU thread shared by all members. To be fair, each has at most one question in the shared queue. */
export class SharedCpu {
  private readonly threads = new Threads({ givesWay: true });
  private readonly queue = new Queue();
  private readonly ownQueues = new Map<string, Queue>();

  /** `gone` cancels every question of a connection that has ended. */
  thinkerFor(member: string, game: string, gone: AbortSignal): Thinker {
    const thinker = this.threads.thinkerFor(game);
    const ownQueue = this.ownQueues.get(member) ?? new Queue();
    this.ownQueues.set(member, ownQueue);
    return {
      ask: (question, signal) =>
        new Promise((resolve, reject) => {
          // A search that has begun is left to end, since stopping it would cost everyone the thread's tables.
          signal?.addEventListener('abort', () => reject(new Refusal(sessionText.cancelled)));
          const search = (): Promise<unknown> => {
            insist(!signal?.aborted && !gone.aborted, sessionText.cancelled);
            // `AbortSignal.timeout` would keep each answered question in memory until its time is up.
            const limit = new AbortController();
            const timer = setTimeout(() => limit.abort(), CLUB_LIMITS.searchMs);
            return thinker.ask(question, limit.signal).finally(() => clearTimeout(timer));
          };
          ownQueue.add(() => this.queue.add(search)).then(resolve, reject);
        }),
    };
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
