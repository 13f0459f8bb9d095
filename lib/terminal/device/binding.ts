import type { Writable } from 'node:stream';
import { format } from 'string-kit';
// This table has the sequences of every depth; the painter uses only those that are safe.
import { esc } from 'terminal-kit/lib/termconfig/xterm-truecolor';

const SWITCHES = [
  'alternateScreenBuffer',
  'hideCursor',
  'applicationKeypad',
  'focusEvent',
  'mouseButton',
  'mouseDrag',
  'mouseMotion',
  'mouseSGR',
  'bold',
  'dim',
  'inverse',
] as const;
const SEQUENCES = [
  'bell',
  'styleReset',
  'eraseDisplay',
  'resetScrollingRegion',
  'left',
  'right',
  'defaultColor',
  'bgDefaultColor',
  'darkColor',
  'brightColor',
  'bgDarkColor',
  'bgBrightColor',
  'color256',
  'bgColor256',
] as const;
const OPTIMIZED = ['moveTo', 'color24bits', 'bgColor24bits'] as const;

type Switch = (on?: boolean) => string;
type Sequence = (...parameters: number[]) => string;

export interface Binding {
  /** Each of these returns its escape sequence. */
  readonly str: Record<(typeof SWITCHES)[number], Switch> & Record<(typeof SEQUENCES)[number], Sequence>;
  readonly optimized: Record<(typeof OPTIMIZED)[number], Sequence>;
  raw(text: string): void;
}

const named = <Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;

/** terminal-kit's sequences without its terminal object, whose widgets take longer to load than Node to start. */
export const bindTerminal = (output: Writable): Binding => ({
  str: {
    ...named(
      SWITCHES,
      (name): Switch =>
        (on = true) =>
          on ? esc[name].on : esc[name].off,
    ),
    ...named(
      SEQUENCES,
      (name): Sequence =>
        (...parameters) =>
          format(esc[name].on, ...parameters),
    ),
  },
  optimized: named(OPTIMIZED, (name) => esc[name].optimized),
  raw: (text) => void output.write(text),
});
