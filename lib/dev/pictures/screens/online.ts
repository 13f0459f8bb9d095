import { forza4Product } from '../../../forza4/product';
import { REMOTE } from '../../../game/player';
import type { Forza4 } from '../../../forza4/types';
import type { Invites } from '../../../runner/link';
import type { Runner } from '../../../runner/runner';
import { sitDown } from '../../../app/sitting';
import { ANNA, BRUNO, forza4Match } from '../../samples';
import { Simulator, type Conditions } from '../../simulator';
import { menu, forza4, type Screens } from './helpers';

const INVITE = '192.168.1.20:7404/K7M0-1XQ4-ZZ9A';

/** A host's screen, with a stand-in for the connection. */
function hosting(conditions: Conditions, digits: string, isUp: boolean): [Simulator<Forza4>, Runner<Forza4>] {
  const simulator = new Simulator(forza4Product, conditions);
  const { app } = simulator;
  const match = forza4Match(digits, [ANNA, { ...BRUNO, kind: REMOTE }]);
  const sitting = sitDown(app.context, { match: { ...match, series: { wins: [2, 1], draws: 0 } } });
  const waysIn = (invite: string): Invites['play'] => [{ invite, line: `forza4 join ${invite}` }];
  const invites = { play: waysIn(INVITE), watch: waysIn(INVITE.replace(/\/.*/, '/3HW8-TC5N-0PGE')) };
  const nothing = async (): Promise<void> => undefined;
  const link = { relay: nothing, say: nothing, settled: nothing, close: nothing };
  sitting.runner.link = { ...link, ticket: undefined, invites, isUp, watchers: isUp ? 2 : 0 };
  app.handle(() => app.routes.online(app, sitting, { invite: true }));
  return [simulator, sitting.runner];
}

function onlineGame(conditions: Conditions): Simulator<Forza4> {
  const [simulator, runner] = hosting(conditions, '3434425223', true);
  runner.announce({ type: 'said', by: 1, words: 'Back again, the train was in a tunnel' });
  runner.announce({ type: 'said', by: 0, words: 'Nothing lost!' });
  return simulator.press('right');
}

export const onlineScreens: Screens = {
  'online-host': (c) => menu(forza4Product, c).press('5 1').type('Anna'),
  'online-invite': (c) => hosting(c, '', false)[0],
  'online-join': (c) => menu(forza4Product, c).press('5 2').paste(`forza4 join ${INVITE}`),
  'online-game': onlineGame,
};
