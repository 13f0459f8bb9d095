import type * as Net from './start';
import type { App } from '../app/app';
import { leaveGame, type RunningGame } from '../app/running-game';
import type { GameTypes } from '../game/rules';
import { whileBusy } from '../terminal/widgets/busy';
import { onlineText as text } from './text';

/** Loads the network code, waits for `open`, and shows the board. Esc gives up, and leaves nothing open. */
export function connect<G extends GameTypes>(
  app: App<G>,
  open: (net: typeof Net, cancel: AbortSignal) => Promise<RunningGame<G>>,
  { invite = false } = {},
): void {
  const giveUp = new AbortController();
  const opening = import('./start').then((net) => open(net, giveUp.signal));
  whileBusy(
    app,
    text.connecting,
    opening,
    (running) => app.routes.online(app, running, { invite }),
    () => {
      giveUp.abort();
      opening.then(leaveGame, () => undefined);
    },
  );
}
