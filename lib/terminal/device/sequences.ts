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
const TEMPLATES = [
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

const named = <Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> => Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;

function switchFor(name: string): (on?: boolean) => string {
  return (on = true) => (on ? esc[name].on : esc[name].off);
}

function templateFor(name: string): (parameter?: number) => string {
  return (parameter) => esc[name].on.replace(/%u/i, String(parameter));
}

/**
 * Functions that return terminal-kit's escape sequences. They leave out its terminal object,
 * whose widgets take longer to load than Node to start.
 */
export const sequences = {
  ...named(SWITCHES, switchFor),
  ...named(TEMPLATES, templateFor),
  ...named(OPTIMIZED, (name) => esc[name].optimized),
};
