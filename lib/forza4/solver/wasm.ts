import { readFileSync } from 'node:fs';
import type { BoardName } from '../rules';

/** What kernel/index.ts exports. */
export interface Kernel {
  placeTable(address: number, bytes: number): void;
  solve(own: bigint, filled: bigint): number;
  isAtMost(own: bigint, filled: bigint, score: number): 0 | 1;
  nodeCount(): number;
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

const PAGE_BYTES = 2 ** 16;

export const allocate = (bytes: number): Memory =>
  new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });

export function loadKernel(board: BoardName, memory: Memory): Kernel {
  const binary = readFileSync(require.resolve(`#dist/solver-${board}.wasm`));
  return new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports;
}
