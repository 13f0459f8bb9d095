import { readFileSync } from 'node:fs';

/** A constant that a kernel exports. */
export interface Constant {
  readonly value: number;
}

export interface WithMemory {
  readonly memory: { readonly buffer: ArrayBuffer };
}

// Node's type declarations leave WebAssembly out.
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object) => { exports: WithMemory };
};

export const instantiate = (file: string): WithMemory =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports;

/** Reads 16-bit weights. The copy aligns them. */
export const readWeights = (file: string): Int16Array =>
  new Int16Array(Uint8Array.from(readFileSync(file)).buffer);
