import { statSync } from 'node:fs';
import { range } from '../../core/numbers';
import { seededRandom } from '../../core/random';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { playDigits, type BoardName, type State } from '../rules';
import { Solver } from './solver';
import { bookFile } from './wasm';

const SAMPLES = 6;

const withBook = new Solver({ book: true });
const withoutBook = new Solver({ book: false });

function nodesFor(solver: Solver, state: State): number {
  const before = solver.nodes;
  solver.score(state);
  return solver.nodes - before;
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
    const candidates = range(100).map((seed) => quietPosition(board, 8, seededRandom(seed)));
    let sampled = 0;
    for (const state of candidates) {
      if (nodesFor(withBook, state) > 0) continue;
      expect([digitsOf(state), withBook.score(state)]).toEqual([digitsOf(state), withoutBook.score(state)]);
      if (++sampled === SAMPLES) break;
    }
    expect(sampled).toBe(SAMPLES);
  });
});
