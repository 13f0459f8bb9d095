import type { Binding } from './binding';

/** terminal-kit has no names for these. */
const BRACKETED_PASTE = { on: '\x1b[?2004h', off: '\x1b[?2004l' };
const LEFTOVERS_OFF = [
  '\x1b[?9l\x1b[?1005l\x1b[?1015l\x1b[?1016l', // the other mouse protocols
  '\x1b[>4;0m\x1b[=0;1u', // xterm's and kitty's reports of modified keys
  '\x1b[?6l\x1b[?69l', // origin mode and side margins
  '\x1b[4l\x1b[20l', // insert and newline modes
  '\x1b(B\x0f', // the line-drawing character set
  '\x1b[?2026l', // output held back for a synchronised update
].join('');

/** A terminal that lacks reports of every motion keeps those of the buttons. */
export const mouseReports = ({ str }: Binding, on: boolean): string =>
  str.mouseButton(on) + str.mouseMotion(on) + str.mouseSGR(on);

/** Sets every mode that we rely on, whatever an earlier program left. */
export function enterFullScreen(binding: Binding): string {
  const { str } = binding;
  return [
    str.alternateScreenBuffer(),
    LEFTOVERS_OFF,
    str.resetScrollingRegion(),
    str.applicationKeypad(false),
    str.focusEvent(false),
    str.mouseDrag(false),
    mouseReports(binding, false),
    BRACKETED_PASTE.on,
    str.hideCursor(),
  ].join('');
}

export function leaveFullScreen(binding: Binding): string {
  const { str, optimized } = binding;
  return [
    mouseReports(binding, false),
    BRACKETED_PASTE.off,
    // The erase is for terminals without an alternate screen.
    str.styleReset() + str.eraseDisplay() + optimized.moveTo(1, 1),
    str.alternateScreenBuffer(false),
    str.hideCursor(false),
  ].join('');
}
