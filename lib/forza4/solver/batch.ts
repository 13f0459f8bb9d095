import { Readable } from 'node:stream';
import type { State } from '../rules';
import { scorerFor, type Job, type Scores } from './batch-job';
import { Pool } from './pool';
import { TABLE_BYTES } from './solver';
import { MEGABYTE } from './wasm';

export interface BatchOptions extends Pick<Job, 'columns' | 'book'> {
  readonly threads: number;
}

/** More threads than this would leave no memory for their tables. */
const MOST_THREADS = 8;
/** What all the threads together may take. */
const POOL_BYTES = 188 * MEGABYTE;
/** What a thread costs besides its table, with its copy of the book. */
const THREAD_BYTES = 20 * MEGABYTE;
/** Enough that one hard position does not leave the other threads idle. */
const READ_AHEAD = 1024;

async function* solveHere(positions: AsyncIterable<State>, job: Job): AsyncIterable<Scores> {
  const scoresOf = scorerFor(job);
  for await (const state of positions) yield scoresOf(state);
}

async function* solveInThreads(
  positions: AsyncIterable<State>,
  job: Job,
  threads: number,
): AsyncIterable<Scores> {
  const tableBytes = Math.min(TABLE_BYTES, POOL_BYTES / threads - THREAD_BYTES);
  const pool = new Pool({ ...job, tableBytes }, threads);
  try {
    yield* Readable.from(positions).map((state: State) => pool.solve(state), { concurrency: READ_AHEAD });
  } finally {
    await pool.close();
  }
}

/** The scores of each position, in order, each as soon as it is known. */
export function solveAll(
  positions: AsyncIterable<State>,
  { columns, book, threads }: BatchOptions,
): AsyncIterable<Scores> {
  return threads > 1
    ? solveInThreads(positions, { columns, book }, Math.min(threads, MOST_THREADS))
    : solveHere(positions, { columns, book });
}
