import { esc } from 'terminal-kit/lib/termconfig/xterm-truecolor';

// This table has the sequences of every depth; the painter uses only those that are safe.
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
  const [before, after] = esc[name].on.split(/%u/i);
  return (parameter) => (after === undefined ? before : `${before}${parameter}${after}`);
}

/**
 * Functions that return terminal-kit's escape sequences. They avoid its terminal object,
 * which takes longer to load than Node takes to start.
 */
export const sequences = {
  ...named(SWITCHES, switchFor),
  ...named(TEMPLATES, templateFor),
  ...named(OPTIMIZED, (name) => esc[name].optimized),
};

/** terminal-kit has no names for these. */
const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const AUTOWRAP = { on: '\x1b[?7h', off: '\x1b[?7l' };
const LEFTOVERS_OFF = [
  '\x1b[?9l\x1b[?1005l\x1b[?1015l\x1b[?1016l', // the other mouse protocols
  '\x1b[>4;0m\x1b[=0;1u', // xterm's and kitty's reports of modified keys
  '\x1b[?6l\x1b[?69l', // origin mode and side margins
  '\x1b[4l\x1b[20l', // insert and newline modes
  '\x1b(B\x0f', // the line-drawing character set
  '\x1b[?2026l', // output held back for a synchronised update
].join('');

/** Asks for clicks first and then for motion, so that a terminal which cannot report motion still reports clicks. */
export const mouseReports = (on: boolean): string =>
  sequences.mouseButton(on) + sequences.mouseMotion(on) + sequences.mouseSGR(on);

/** Sets every mode that we rely on, whatever an earlier program left. */
export const ENTER_FULL_SCREEN = [
  sequences.alternateScreenBuffer(),
  LEFTOVERS_OFF,
  sequences.resetScrollingRegion(),
  sequences.applicationKeypad(false),
  sequences.focusEvent(false),
  sequences.mouseDrag(false),
  mouseReports(false),
  BRACKETED_PASTE.on,
  // A glyph that the terminal draws wider than we expect must not push its row onto the next.
  AUTOWRAP.off,
  sequences.hideCursor(),
].join('');

export const LEAVE_FULL_SCREEN = [
  mouseReports(false),
  BRACKETED_PASTE.off,
  AUTOWRAP.on,
  // The erase is for terminals without an alternate screen.
  sequences.styleReset() + sequences.eraseDisplay() + sequences.moveTo(1, 1),
  sequences.alternateScreenBuffer(false),
  sequences.hideCursor(false),
].join('');
