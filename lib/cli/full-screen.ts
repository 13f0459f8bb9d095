import type { GameTypes } from '../game/rules';
import type { Context } from '../app/context';
import type { ColorDepth } from '../terminal/device/depth';
import { Terminal } from '../terminal/device/terminal';
import { localize } from '../basics/locale';
import type { Host } from '../terminal/widgets/shell';
import type { Palette } from '../terminal/widgets/theme';
import { App, type OwnScreen } from '../app/app';
import { routes } from './routes';

export const PALETTES: Record<ColorDepth, Palette> = { none: 'none', 16: 'basic', 256: 'rich', true: 'rich' };

/** Runs the full-screen front end on the real terminal, from `begin` until the process exits. */
export function runFullScreen<G extends GameTypes>(
  context: Context<G>,
  ownScreens: readonly OwnScreen<G>[],
  depth: ColorDepth,
  begin: (app: App<G>) => void,
): Promise<never> {
  const terminal = new Terminal(depth);
  const host: Host = {
    palette: PALETTES[depth],
    size: () => terminal.size(),
    show: (frame) => terminal.show(frame),
    reportMouse: (on) => terminal.reportMouse(on),
    bell: () => terminal.bell(),
    now: Date.now,
    after(milliseconds, action) {
      const timer = setTimeout(action, milliseconds);
      return () => clearTimeout(timer);
    },
    quit(farewell, failed) {
      terminal.restore();
      if (farewell) process[failed ? 'stderr' : 'stdout'].write(`${localize(farewell, context.locale)}\n`);
      process.exit(failed ? 1 : 0);
    },
  };
  const app = new App(host, context, routes(), ownScreens);
  app.warn(app.settingsNotice);
  begin(app);
  terminal.open((events) => app.receive(events));
  return new Promise(() => undefined);
}
