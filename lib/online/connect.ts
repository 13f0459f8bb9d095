import type * as Net from './start';
import { leaveGame, type App, type RunningGame } from '../app';
import type { GameTypes } from '../game';
import { whileBusy } from '../terminal';
import { onlineText as text } from './text';

/** Loads the network code, waits for `open`, and shows the board. Esc gives up, and leaves nothing open. */
export function connect<G extends GameTypes>(
  app: App<G>,
  open: (net: typeof Net, cancel: AbortSignal) => Promise<RunningGame<G>>,
  { invite = false } = {},
): void {
  const giveUp = new AbortController();
  const opening = import('./start').then((net) => open(net, giveUp.signal));
  const leave = (): void => {
    giveUp.abort();
    opening.then(leaveGame, () => undefined);
  };
  whileBusy(app, text.connecting, opening, (running) => app.routes.online(app, running, { invite }), leave);
}
