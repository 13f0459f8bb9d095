import fs from 'node:fs';
import path from 'node:path';
import type { Piscina } from 'piscina';
import { join, Refusal, t, withCode, type Text, type Wording } from '../basics';
import { sessionText } from '../game';
import { savesText } from '../storage';
import type { Thinker } from './thinker';

const text = {
  noSimd: t(
    'This processor lacks SSE4.1, which hints, reviews, puzzles and the stronger CPU players need',
    'Questo processore non ha SSE4.1, che serve per consigli, analisi, problemi e per le CPU più forti',
  ),
  noMemory: t(
    'There is not enough memory to search: it takes 130 MB, and 11 GB of address space (see ulimit -v)',
    'La memoria non basta per la ricerca: servono 130 MB, e 11 GB di spazio di indirizzi (vedi ulimit -v)',
  ),
  failed: (cause: Wording): Text => join([t('The CPU failed: ', 'La CPU si è bloccata: '), cause]),
};

/**
 * What this machine lacks, if that is why a search failed. V8's errors are told by their messages,
 * since an error loses its class on the way out of a thread.
 */
export function machineLack({ code, message = '' }: NodeJS.ErrnoException): Text | undefined {
  if (/^WebAssembly\..*simd/i.test(message)) return text.noSimd;
  const starved = /^WebAssembly\..*(allocate|out of memory)/i.test(message);
  return starved || code === 'ERR_WORKER_OUT_OF_MEMORY' ? text.noMemory : undefined;
}

/** Says why a search could not run, in words if the cause is one that we know. */
export function searchFailure(error: NodeJS.ErrnoException): Refusal {
  const cause = error.code === 'ERR_WORKER_INIT_FAILED' ? savesText.systemError('EAGAIN') : error.message;
  return new Refusal(withCode(machineLack(error) ?? text.failed(cause), 'cpu-failed'));
}

/** A thread cannot start in a folder that has been deleted. */
export function leaveDeletedFolder(): void {
  try {
    fs.realpathSync.native('.');
  } catch {
    process.chdir(path.parse(process.execPath).root);
  }
}

/** How long a cancelled search may run on before its thread is killed, which loses the solver's table. */
const GRACE_MS = 50;

export interface ThreadOptions {
  readonly givesWay?: boolean;
}

/** The worker thread for CPU searches, started by the first question. Any number of games may share it. */
export class Threads {
  private pool: Promise<Piscina> | undefined;

  /** A thread that `givesWay` gets a core only when little else wants it. */
  constructor(private readonly options: ThreadOptions = {}) {}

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
          throw signal?.aborted ? new Refusal(sessionText.cancelled) : searchFailure(error as Error);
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
    return new Piscina({
      filename,
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
      workerData: this.options,
    });
  }
}
