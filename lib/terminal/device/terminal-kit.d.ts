// The published types do not cover terminal-kit's tables.
declare module 'terminal-kit/lib/termconfig/xterm-truecolor' {
  interface Capability {
    /** `%u` or `%U` stands for a number. */
    readonly on: string;
    readonly off: string;
    readonly optimized: (...parameters: number[]) => string;
  }
  export const esc: Readonly<Record<string, Capability>>;
}
