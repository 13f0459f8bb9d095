import { localize, type Wording } from '../basics';
import type { ColorDepth } from './device/depth';
import type { Terminal } from './device/terminal';
import type { Device, Shell } from './widgets/shell';
import type { Palette } from './widgets/theme';

export const PALETTES: Record<ColorDepth, Palette> = { none: 'none', 16: 'basic', 256: 'rich', true: 'rich' };

/** Why a shell has ended. */
export type ShellExit =
  /** `farewell` is one line in the player's language, or empty. */
  | { readonly cause: 'quit'; readonly farewell: string; readonly failed: boolean }
  | { readonly cause: 'hang-up' }
  /** A scene or a timer threw something other than a `Refusal`. */
  | { readonly cause: 'error'; readonly error: unknown };

export interface RunningShell<S extends Shell> {
  readonly shell: S;
  /** Resolves once the scenes are closed, the timers cancelled and the terminal restored. It never rejects. */
  readonly exit: Promise<ShellExit>;
  close(farewell?: Wording): void;
}

/** Runs a shell on a terminal. `begin` opens its first scene. What goes wrong in it ends this shell alone. */
export function runShell<S extends Shell>(
  terminal: Terminal,
  create: (device: Device) => S,
  begin: (shell: S) => void,
): RunningShell<S> {
  const timers = new Set<NodeJS.Timeout>();
  let resolve: (exit: ShellExit) => void;
  const exit = new Promise<ShellExit>((settle) => (resolve = settle));

  const end = (how: ShellExit): void => {
    resolve(how);
    shell.close();
    timers.forEach(clearTimeout);
    terminal.close();
  };
  const quit = (farewell: Wording = '', failed = false): void =>
    end({ cause: 'quit', farewell: localize(farewell, shell.locale), failed });

  const shell = create({
    palette: PALETTES[terminal.depth],
    size: () => terminal.size(),
    show: (frame) => terminal.show(frame),
    reportMouse: (on) => terminal.reportMouse(on),
    bell: () => terminal.bell(),
    now: () => performance.now(),
    after(milliseconds, action) {
      const cancel = (): void => {
        clearTimeout(timer);
        timers.delete(timer);
      };
      const timer = setTimeout(() => {
        cancel();
        action();
      }, milliseconds);
      timers.add(timer);
      return cancel;
    },
    quit,
    fail: (error) => end({ cause: 'error', error }),
  });
  terminal.open({ receive: (events) => shell.receive(events), hangUp: () => end({ cause: 'hang-up' }) });
  shell.start(() => begin(shell));
  return { shell, exit, close: quit };
}
