import { readFileSync } from 'node:fs';
import type { BoardName } from '../rules';
import { SolverMemoryError } from './memory-error';

/** What kernel/index.ts exports. Addresses count bytes from the start of the memory. */
export interface Kernel {
  solve(own: bigint, filled: bigint): number;
  isAtMost(own: bigint, filled: bigint, score: number): 0 | 1;
  nodeCount(): number;
  placeTable(address: number, bytes: number): void;
  addEntries(address: number, bytes: number): void;
  workOn(own: bigint, filled: bigint): number;
  describeMove(own: bigint, filled: bigint, move: bigint, target: number): number;
  outputRow(discs: number, target: number): number;
  readonly FEATURES: { readonly value: number };
  readonly ROW_COUNT: { readonly value: number };
  readonly WEIGHTS: { readonly value: number };
}

export interface Memory {
  readonly buffer: ArrayBuffer;
}

// Node's type declarations leave WebAssembly out.
declare const WebAssembly: {
  Memory: new (limits: { initial: number }) => Memory;
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernel };
};

export const MEGABYTE = 2 ** 20;
const PAGE_BYTES = 2 ** 16;

// The memory holds the kernel's own data, then a page through which entries are handed in, then the table.
const INBOX_ADDRESS = 2 * PAGE_BYTES;
export const TABLE_ADDRESS = INBOX_ADDRESS + PAGE_BYTES;

export function memoryFor(tableBytes: number): Memory {
  try {
    return new WebAssembly.Memory({ initial: Math.ceil((TABLE_ADDRESS + tableBytes) / PAGE_BYTES) });
  } catch (cause) {
    throw new SolverMemoryError({ cause });
  }
}

export const bookFile = (board: BoardName): string => require.resolve(`#books/${board}.bin`);

export const orderingFile = (board: BoardName): string => require.resolve(`#books/${board}-ordering.bin`);

/** A grid's kernel, ready to search, with all the rest of `memory` as its table. */
export function loadKernel(board: BoardName, memory: Memory): Kernel {
  const binary = readFileSync(require.resolve(`#dist/solver-${board}.wasm`));
  const kernel = new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports;
  new Uint8Array(memory.buffer).set(readFileSync(orderingFile(board)), kernel.WEIGHTS.value);
  kernel.placeTable(TABLE_ADDRESS, memory.buffer.byteLength - TABLE_ADDRESS);
  return kernel;
}

/** Puts the entries of a book into a table that is still empty. */
export function loadEntries(kernel: Kernel, memory: Memory, entries: Uint8Array): void {
  for (let offset = 0; offset < entries.length; offset += PAGE_BYTES) {
    const page = entries.subarray(offset, offset + PAGE_BYTES);
    new Uint8Array(memory.buffer).set(page, INBOX_ADDRESS);
    kernel.addEntries(INBOX_ADDRESS, page.length);
  }
}
