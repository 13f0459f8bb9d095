// Scores many positions, on this thread or on several.
import type { State } from '../rules';
import { Solver, TABLE_BYTES, type SolverOptions } from './solver';
import { MEGABYTE } from './wasm';

/** One score, or one for each column with null for a full one. */
export type Scores = readonly (number | null)[];

export interface Scorer {
  /** How many positions it should be given at a time. */
  readonly concurrency: number;
  scores(state: State, byColumn: boolean): Promise<Scores>;
}

/** More threads than this would leave no memory for their tables. */
const MOST_THREADS = 8;
/** The memory for all threads together, which keeps the process under 256 MB. */
const POOL_BYTES = 188 * MEGABYTE;
/** What a thread costs besides its table, with its copy of the book. */
const THREAD_BYTES = 20 * MEGABYTE;
/** Positions queued at a time: enough that one hard position does not leave the other threads idle. */
const READ_AHEAD = 1024;
/**
 * A thread needs little heap, since it keeps nothing between positions. Its code range is small too,
 * because Node ends the whole process if it cannot reserve one.
 */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 1, codeRangeSizeMb: 8 };

export function localScorer(options: SolverOptions): Scorer {
  let solver: Solver | undefined;
  return {
    concurrency: 1,
    async scores(state, byColumn) {
      solver ??= new Solver(options);
      return byColumn ? solver.columnScores(state) : [solver.score(state)];
    },
  };
}

/** Idle threads do not keep the process alive, so a scorer needs no closing. */
export async function openScorer(options: SolverOptions, wantedThreads: number): Promise<Scorer> {
  if (wantedThreads === 1) return localScorer(options);
  const threads = Math.min(wantedThreads, MOST_THREADS);
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Parameters<Scorer['scores']>, Scores>({
    filename: require.resolve('#dist/lib/forza4/solver/scorer-thread.js'),
    workerData: { ...options, tableBytes: Math.min(TABLE_BYTES, POOL_BYTES / threads - THREAD_BYTES) },
    minThreads: threads,
    maxThreads: threads,
    resourceLimits: RESOURCE_LIMITS,
  });
  return { concurrency: READ_AHEAD, scores: (...question) => pool.run(question) };
}
