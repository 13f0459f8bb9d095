import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../../basics';
import { BOOK_ADDRESS, MEGABYTE, memoryFor, positionOf, TABLE_ADDRESS } from '../../forza4/solver/wasm';
import { restoreTable, saveTable } from './checkpoint';
import { quietPosition } from './games';
import { explore, harvest } from './harvest';
import { discsIn, loadToolKernel, positionsAfter } from './tool-kernel';

const ROOT = positionOf(quietPosition('6x7', 10, seededRandom(1)));
const INDEX_BYTES = 4 * (2 ** 14 + 1);

function machine(megabytes = 16) {
  const memory = memoryFor(megabytes * MEGABYTE);
  return {
    memory,
    table: new Uint8Array(memory.buffer, TABLE_ADDRESS),
    kernel: loadToolKernel('6x7', memory),
  };
}

const solvedBy = (kernel) => [...explore(kernel, ROOT, 2)];

function readerOf(book: Uint8Array) {
  const { memory, kernel } = machine();
  new Uint8Array(memory.buffer).set(book, BOOK_ADDRESS);
  kernel.placeBook(BOOK_ADDRESS);
  return kernel;
}

const builder = machine();
const solved = solvedBy(builder.kernel);
const folder = mkdtempSync(join(tmpdir(), 'book-'));
const checkpoint = join(folder, 'table');
beforeAll(() => saveTable(checkpoint, builder.table));
afterAll(() => rmSync(folder, { recursive: true }));

test('a run that resumes does not repeat the search', () => {
  const { kernel, table } = machine();
  restoreTable(checkpoint, table);
  expect(solvedBy(kernel).length).toBeGreaterThan(30);
  expect(kernel.nodeCount()).toBeLessThan(builder.kernel.nodeCount() / 10);
});

test('a checkpoint of another size is refused', () => {
  expect(() => restoreTable(checkpoint, machine(8).table)).toThrow('another size');
});

test('a book gives every solved position its score without search', () => {
  const reader = readerOf(harvest(builder.kernel, solved, MEGABYTE));
  const scoresBy = (kernel) => solved.map(({ own, filled }) => kernel.solve(own, filled));
  expect(scoresBy(reader)).toEqual(scoresBy(builder.kernel));
  expect(reader.nodeCount()).toBe(0);
});

test('the room that is left shortens the search beyond them', () => {
  const beyond = solved.flatMap((position) =>
    positionsAfter(position, builder.kernel.quietMoves(position.own, position.filled)),
  );
  const [bare, full] = [INDEX_BYTES + 4 * solved.length, MEGABYTE].map((bytes) => {
    const book = harvest(builder.kernel, solved, bytes);
    expect(book.length).toBeLessThanOrEqual(bytes);
    const reader = readerOf(book);
    return { scores: beyond.map(({ own, filled }) => reader.solve(own, filled)), nodes: reader.nodeCount() };
  });
  expect(full.scores).toEqual(bare.scores);
  expect(full.nodes).toBeLessThan(bare.nodes);
});

test('a book that is rebuilt from itself needs no search, and keeps its entries', () => {
  const book = harvest(builder.kernel, solved, MEGABYTE);
  const reader = readerOf(book);
  expect(harvest(reader, solvedBy(reader), MEGABYTE).length).toBe(book.length);
  expect(reader.nodeCount()).toBe(0);
});

test('solved positions are never dropped to make a book fit', () => {
  expect(() => harvest(builder.kernel, solved, INDEX_BYTES + 8)).toThrow('do not fit');
});

test('solved positions past the kept discs compete for the room that is left', () => {
  const bytes = INDEX_BYTES + 8;
  expect(harvest(builder.kernel, solved, bytes, discsIn(solved[0]))).toHaveLength(bytes);
});
