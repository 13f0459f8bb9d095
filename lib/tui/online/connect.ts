import type { GameTypes } from '../../core/rules';
import type * as Net from '../../net/online';
import type { Sitting } from '../../play/sitting';
import { onlineText as text } from '../../text/online';
import { whileBusy } from '../../ui/busy';
import type { App } from '../app';

/** Loads the network code, waits for `open`, and shows the board. Esc gives up, and leaves nothing open. */
export function connect<G extends GameTypes>(
  app: App<G>,
  open: (net: typeof Net, cancel: AbortSignal) => Promise<Sitting<G>>,
  { invite = false } = {},
): void {
  const giveUp = new AbortController();
  const opening = import('../../net/online').then((net) => open(net, giveUp.signal));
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
