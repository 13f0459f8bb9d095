// Loads the solver's WebAssembly kernel, with its opening book and the weights of its move ordering.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { BOARDS, colorOfMove, type BoardName, type Cell, type State } from '../rules';

/** The kernel's form of a position: sets of cells, column after column, each with a spare bit on top. */
export interface Position {
  /** The discs of the side to move. */
  readonly own: bigint;
  readonly filled: bigint;
}

export const bitOf = (board: BoardName, [x, y]: Cell): number => x * (BOARDS[board].height + 1) + y;

export function positionOf(state: State): Position {
  const mover = colorOfMove(state.moves.length);
  let own = 0n;
  let filled = 0n;
  state.columns.forEach((discs, column) =>
    discs.forEach((color, row) => {
      const cell = 1n << BigInt(bitOf(state.board, [column, row]));
      filled |= cell;
      if (color === mover) own |= cell;
    }),
  );
  return { own, filled };
}

/** What the game uses of kernel/index.ts. Addresses count bytes from the start of the memory. */
export interface Kernel {
  solve(own: bigint, filled: bigint): number;
  isAtMost(own: bigint, filled: bigint, score: number): 0 | 1;
  ignoreFours(player: number, step: number, starts: bigint): void;
  nodeCount(): number;
  placeTable(address: number, bytes: number): void;
  startSmall(): void;
  placeBook(address: number): void;
  readonly WEIGHTS: { readonly value: number };
}

export type Memory = WebAssembly.Memory;

export const MEGABYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// The memory holds the kernel's own data, then the book, then the table.
export const BOOK_ADDRESS = 2 * PAGE_BYTES;
export const TABLE_ADDRESS = BOOK_ADDRESS + 6 * MEGABYTE;

export const memoryFor = (tableBytes: number): Memory =>
  new WebAssembly.Memory({ initial: Math.ceil((TABLE_ADDRESS + tableBytes) / PAGE_BYTES) });

/** Made by lib/dev/book/build.ts. */
export const bookFile = (board: BoardName): string => require.resolve(`#books/${board}.bin`);

/** The weights of the move ordering, made by lib/dev/book/train.ts. */
export const orderingFile = (board: BoardName): string => require.resolve(`#books/${board}-ordering.bin`);

/** A grid's kernel, ready to search, with all the rest of `memory` as its table. */
export function loadKernel(
  board: BoardName,
  memory: Memory,
  build: 'solver' | 'restricted' = 'solver',
  weights: Uint8Array = readFileSync(orderingFile(board)),
): Kernel {
  const compiled = new WebAssembly.Module(readFileSync(require.resolve(`#dist/${build}-${board}.wasm`)));
  const kernel = new WebAssembly.Instance<Kernel>(compiled, { env: { memory } }).exports;
  new Uint8Array(memory.buffer).set(weights, kernel.WEIGHTS.value);
  kernel.placeTable(TABLE_ADDRESS, memory.buffer.byteLength - TABLE_ADDRESS);
  return kernel;
}

export function loadBook(board: BoardName, kernel: Kernel, memory: Memory): void {
  const file = openSync(bookFile(board), 'r');
  readSync(file, new Uint8Array(memory.buffer, BOOK_ADDRESS, TABLE_ADDRESS - BOOK_ADDRESS));
  closeSync(file);
  kernel.placeBook(BOOK_ADDRESS);
}
