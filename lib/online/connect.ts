import type { GameTypes } from '../game/rules';
import type * as Net from './link/online';
import type { Sitting } from '../app/sitting';
import { onlineText as text } from './text';
import { whileBusy } from '../terminal/widgets/busy';
import type { App } from '../app/app';

/** Loads the network code, waits for `open`, and shows the board. Esc gives up, and leaves nothing open. */
export function connect<G extends GameTypes>(
  app: App<G>,
  open: (net: typeof Net, cancel: AbortSignal) => Promise<Sitting<G>>,
  { invite = false } = {},
): void {
  const giveUp = new AbortController();
  const opening = import('./link/online').then((net) => open(net, giveUp.signal));
  whileBusy(
    app,
    text.connecting,
    opening,
    (sitting) => app.routes.online(app, sitting, { invite }),
    () => {
      giveUp.abort();
      opening.then(
        ({ runner }) => runner.link?.close(),
        () => undefined,
      );
    },
  );
}
