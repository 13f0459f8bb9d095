import { execFileSync } from 'node:child_process';
import { PassThrough, Readable } from 'node:stream';
import { range } from '../../basics/numbers';
import { seededRandom } from '../../basics/random';
import { quietPosition } from '../../dev/book/games';
import { solveAll } from './batch';
import { Solver } from './solver';

/** Hard and easy positions take turns, so that threads finish out of order. */
const POSITIONS = range(16).map((seed) => quietPosition('6x7', seed % 2 === 0 ? 14 : 34, seededRandom(seed)));
const OPTIONS = { book: false, columns: false } as const;
const solver = new Solver(OPTIONS);

describe.each([1, 3])('with %i threads', (threads) => {
  test.each([false, true])('results come in input order (columns: %s)', async (columns) => {
    const results = solveAll(Readable.from(POSITIONS), { ...OPTIONS, columns, threads });
    const expected = POSITIONS.map((state) => (columns ? solver.columnScores(state) : [solver.score(state)]));
    expect(await Readable.from(results).toArray()).toEqual(expected);
  });

  test('a result does not wait for more input', async () => {
    const input = new PassThrough({ objectMode: true });
    const results = solveAll(input, { ...OPTIONS, threads })[Symbol.asyncIterator]();
    for (const state of POSITIONS.slice(0, 3)) {
      input.write(state);
      expect((await results.next()).value).toEqual([solver.score(state)]);
    }
    input.end();
    expect((await results.next()).done).toBe(true);
  });

  test('a failure of the input reaches the reader', async () => {
    const input = new PassThrough({ objectMode: true });
    const results = Readable.from(solveAll(input, { ...OPTIONS, threads })).toArray();
    setImmediate(() => input.destroy(new Error('unreadable')));
    await expect(results).rejects.toThrow('unreadable');
  });
});

test('a failure in a thread reaches the reader', async () => {
  const noSuchGrid = { ...POSITIONS[0], board: '9x9' };
  const results = solveAll(Readable.from([noSuchGrid]), { ...OPTIONS, threads: 2 });
  await expect(Readable.from(results).toArray()).rejects.toHaveProperty('name', 'TypeError');
});

// Only Linux enforces a limit on address space.
(process.platform === 'linux' ? test : test.skip).each([1, 8])(
  'with %i threads and too little memory, the error says so by its name',
  (threads) => {
    const script = `
      const positions = require('node:stream').Readable.from(${JSON.stringify(POSITIONS)});
      const { solveAll } = require(${JSON.stringify(require.resolve('#dist/lib/forza4/solver/batch.js'))});
      solveAll(positions, { threads: ${threads} }).next().catch((error) => console.log(error.name));`;
    const limited = ['-c', 'ulimit -v 1500000; exec "$0"', process.execPath];
    expect(execFileSync('sh', limited, { input: script, encoding: 'utf8' })).toBe('SolverMemoryError\n');
  },
);
