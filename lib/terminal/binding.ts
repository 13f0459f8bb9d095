import type { Writable } from 'node:stream';
import terminalKit from 'terminal-kit';

type Switch = (on?: boolean) => string;
type Sequence = (...parameters: number[]) => string;

/** The part of terminal-kit that we use, which its published types leave out. */
export interface Binding {
  /** Each of these returns its escape sequence instead of writing it. */
  readonly str: Record<'alternateScreenBuffer' | 'hideCursor' | 'bold' | 'dim' | 'inverse', Switch> &
    Record<'styleReset' | 'eraseDisplay' | 'left' | 'right' | 'defaultColor' | 'bgDefaultColor', Sequence> &
    Record<
      'darkColor' | 'brightColor' | 'bgDarkColor' | 'bgBrightColor' | 'color256' | 'bgColor256',
      Sequence
    >;
  readonly optimized: Record<'moveTo' | 'color24bits' | 'bgColor24bits', Sequence>;
  /** Writes as is. Every other way of writing interprets `%s` and `^r`, even in a player's name. */
  raw(text: string): void;
}

export function bindTerminal(output: Writable): Binding {
  // This configuration has the sequences of every depth; the painter uses only those that are safe.
  const terminal = terminalKit.createTerminal({ stdout: output, appId: 'xterm-truecolor' } as never);
  // Marked as shut down, it writes nothing of its own at exit.
  return Object.assign(terminal, { shutdown: true }) as unknown as Binding;
}
