import { App, type Context, type OwnScreen } from '../app';
import type { GameTypes } from '../game';
import type { ColorDepth } from '../terminal/device/depth';
import { LocalTerminal } from '../terminal/device/local-terminal';
import { dieOf } from '../terminal/device/signals';
import { runShell } from '../terminal/run-shell';
import { routes } from './routes';

/** Runs the full-screen front end on this process's terminal, from `begin` until the process exits. */
export async function runFullScreen<G extends GameTypes>(
  context: Context<G>,
  ownScreens: readonly OwnScreen<G>[],
  depth: ColorDepth,
  begin: (app: App<G>) => void,
): Promise<never> {
  const running = runShell(
    new LocalTerminal(depth, () => context.idle()),
    (device) => new App(device, context, routes(), ownScreens),
    (app) => {
      app.warn(context.settings.notice);
      begin(app);
    },
  );
  const exit = await running.exit;
  await context.idle();
  if (exit.cause === 'error') throw exit.error;
  // A closed window may show up as a dead stream before its signal does.
  if (exit.cause === 'hang-up') return dieOf('SIGHUP');
  if (exit.farewell) process[exit.failed ? 'stderr' : 'stdout'].write(`${exit.farewell}\n`);
  process.exit(exit.failed ? 1 : 0);
}
