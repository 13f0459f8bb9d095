/** The part of WebAssembly that the engines use. Node's type declarations leave it out. */
declare namespace WebAssembly {
  type Memory = { readonly buffer: ArrayBuffer };
  const Memory: new (limits: { initial: number }) => Memory;
  const Module: new (binary: Uint8Array) => object;
  const Instance: new <Exports = object>(module: object, imports?: object) => { exports: Exports };
}
