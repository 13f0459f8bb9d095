import fs from 'node:fs';
import path from 'node:path';
import type { Piscina } from 'piscina';
import { Refusal } from '../basics';
import { sessionText as text } from '../game';
import { searchFailure } from './search-failure';
import type { Thinker } from './thinker';

/** A thread cannot start in a folder that has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    fs.realpathSync.native('.');
  } catch {
    process.chdir(path.parse(process.execPath).root);
  }
}

/** A cancelled search may still end by itself in this time. Ending its thread would throw away the solver's table. */
const GRACE_MS = 50;

/** The worker threads in which brains think, started by the first question. Any number of games may share them. */
export class Threads {
  private pool: Promise<Piscina> | undefined;

  constructor(private readonly count = 1) {}

  /** `brainFile` exports the game's `brain`. */
  thinkerFor(game: string, brainFile = `#dist/lib/${game}/brain.js`): Thinker {
    return {
      ask: async (question, signal) => {
        const pool = await (this.pool ??= this.start());
        const end = new AbortController();
        signal?.addEventListener('abort', () => setTimeout(() => end.abort(), GRACE_MS).unref());
        try {
          signal?.throwIfAborted();
          const answer: unknown = await pool.run({ brainFile, question }, { signal: end.signal });
          signal?.throwIfAborted();
          return answer;
        } catch (error) {
          throw signal?.aborted ? new Refusal(text.cancelled) : searchFailure(error as Error);
        }
      },
    };
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async start(): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    leaveDeletedFolder();
    const filename = require.resolve('#dist/lib/runner/thread.js');
    return new Piscina({ filename, minThreads: this.count, maxThreads: this.count, recordTiming: false });
  }
}
