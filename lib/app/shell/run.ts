import type { GameTypes } from '../../core/rules';
import type { ColorDepth } from '../../terminal/depth';
import { Terminal } from '../../terminal/terminal';
import { localize } from '../../text/locale';
import type { Context } from '../context';
import type { Thinker } from '../cpu/thinker';
import { Shell, type Host, type Routes } from './shell';

/** Runs the full-screen front end on the real terminal, from `begin` until the process exits. */
export function runFullScreen<G extends GameTypes>(
  context: Context<G>,
  routes: Routes<G>,
  { depth, thinker }: { depth: ColorDepth; thinker: Thinker },
  begin: (shell: Shell<G>) => void,
): Promise<never> {
  const terminal = new Terminal(depth);
  const host: Host = {
    depth,
    thinker,
    size: () => terminal.size(),
    show: (frame) => terminal.show(frame),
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
  const shell = new Shell(context, host, routes);
  begin(shell);
  terminal.open((events) => {
    for (const event of events) if (event.type === 'key') shell.press(event.key);
    shell.render();
  });
  return new Promise(() => undefined);
}
