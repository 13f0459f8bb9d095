/** Each `NAME.schema.json` of lib/, compiled by ajv at build time: compiling at every start would double it. */
declare module '#dist/schemas/*' {
  import type { ValidateFunction } from 'ajv';

  export const schema: ValidateFunction;
}
