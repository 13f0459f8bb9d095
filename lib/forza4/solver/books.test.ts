import { statSync } from 'node:fs';
import { range, seededRandom, sum } from '../../basics';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { EMPTY_GRID, loadToolKernel, positionsAfter } from '../../dev/book/tool-kernel';
import { BOARD_NAMES, playDigits, type BoardName } from '../rules';
import { Solver } from './solver';
import { BOOK_ADDRESS, bookFile, loadBook, MEGABYTE, memoryFor, TABLE_ADDRESS } from './wasm';

test('the books take at most 8 MB together, and each fits its place in memory', () => {
  const sizes = BOARD_NAMES.map((board) => statSync(bookFile(board)).size);
  expect(sum(sizes)).toBeLessThanOrEqual(8_000_000);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(TABLE_ADDRESS - BOOK_ADDRESS);
});

describe.each([
  ['6x7', [0, 1, 0, 0, 1, 0], 34940],
  ['7x6', [-2, -1, 0, 1, 0, -1, -2], 76231],
] as [BoardName, number[], number][])('the book of %s', (board, openingScores, positions) => {
  test('gives the known scores of the first move without any search', () => {
    const solver = new Solver({ book: true });
    expect(solver.columnScores(playDigits(board, ''))).toEqual(openingScores);
    expect(solver.nodes).toBe(0);
  });

  test('scores every column of every position of up to 7 discs without search, and consistently', () => {
    const memory = memoryFor(MEGABYTE);
    const kernel = loadToolKernel(board, memory);
    loadBook(board, kernel, memory);
    let generation = [EMPTY_GRID];
    let checked = 0;
    for (const discs of range(8)) {
      const next = new Map();
      for (const position of generation) {
        const children = positionsAfter(position, kernel.quietMoves(position.own, position.filled));
        const scores = children.map(({ own, filled }) => -kernel.solve(own, filled));
        const winInOne = 21 - Math.floor(discs / 2);
        const score = kernel.solve(position.own, position.filled);
        const isSound = kernel.nodeCount() === 0 && (score === Math.max(...scores) || score === winInOne);
        if (!isSound) throw new Error(`The book fails at ${position.own}, ${position.filled}.`);
        if (discs < 7) for (const child of children) next.set(child.own + child.filled, child);
      }
      checked += generation.length;
      generation = [...next.values()];
    }
    expect(checked).toBe(positions);
  });

  test('changes no score of a later position, and shortens the search', () => {
    const states = range(12).map((seed) => quietPosition(board, 8 + (seed % 4), seededRandom(seed)));
    const [withBook, withoutBook] = [true, false].map((book) => {
      const solver = new Solver({ book });
      return { scores: states.map((state) => [digitsOf(state), solver.score(state)]), nodes: solver.nodes };
    });
    expect(withBook.scores).toEqual(withoutBook.scores);
    expect(withBook.nodes).toBeLessThan(withoutBook.nodes / 2);
  });
});
