import { readFileSync, statSync } from 'node:fs';
import { seededRandom } from '../../core/random';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { playDigits, type BoardName, type State } from '../rules';
import { positionOf } from './position';
import { Solver } from './solver';
import { bookFile, loadEntries, loadKernel, MEGABYTE, memoryFor } from './wasm';

const SAMPLES = 6;

const withBook = new Solver({ book: true });
const withoutBook = new Solver({ book: false });

/** Seeded positions for which the book has an entry. */
function sampleOfBook(board: BoardName): State[] {
  const memory = memoryFor(16 * MEGABYTE);
  const kernel = loadKernel(board, memory);
  loadEntries(kernel, memory, readFileSync(bookFile(board)));
  const sample: State[] = [];
  for (let seed = 0; seed < 2000 && sample.length < SAMPLES; seed++) {
    const state = quietPosition(board, 10, seededRandom(seed));
    const { own, filled } = positionOf(state);
    if (kernel.workOn(own, filled) > 0) sample.push(state);
  }
  return sample;
}

describe.each([
  ['6x7', [0, 1, 0, 0, 1, 0]],
  ['7x6', [-2, -1, 0, 1, 0, -1, -2]],
] as [BoardName, number[]][])('the book of %s', (board, openingScores) => {
  test('is at most 2 MB', () => {
    expect(statSync(bookFile(board)).size).toBeLessThanOrEqual(2_000_000);
  });

  test('gives the known scores of the first move without any search', () => {
    expect(withBook.columnScores(playDigits(board, ''))).toEqual(openingScores);
    expect(withBook.nodes).toBe(0);
  });

  test('agrees with the search on positions that it holds', () => {
    const sample = sampleOfBook(board);
    expect(sample).toHaveLength(SAMPLES);
    for (const state of sample) {
      expect([digitsOf(state), withBook.score(state)]).toEqual([digitsOf(state), withoutBook.score(state)]);
    }
  });
});
