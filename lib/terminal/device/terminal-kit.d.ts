// The published types cover neither terminal-kit's tables nor the formatter that they are written for.
declare module 'terminal-kit/lib/termconfig/xterm-truecolor' {
  interface Capability {
    /** A template for `format`. */
    readonly on: string;
    readonly off: string;
    readonly optimized: (...parameters: number[]) => string;
  }
  export const esc: Readonly<Record<string, Capability>>;
}

declare module 'string-kit' {
  export function format(template: string, parameter?: number): string;
}
