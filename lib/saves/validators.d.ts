/** The schemas, compiled by ajv at build time: compiling them at every start would double it. */
declare module '#dist/validators.js' {
  import type { ValidateFunction } from 'ajv';

  export const forza4: ValidateFunction;
  export const xtetris: ValidateFunction;
  export const settings: ValidateFunction;
}
