/** package.json, by a name that holds both here and in dist/. */
declare module '#package' {
  export const version: string;
  /** The one list of the games. */
  export const bin: Record<string, string>;
}
