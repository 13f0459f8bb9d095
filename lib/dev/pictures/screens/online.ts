import { forza4Program } from '../../../forza4/program';
import type { Forza4 } from '../../../forza4/types';
import type { Match } from '../../../game';
import { Room } from '../../../online/room';
import { Runner, type Invites } from '../../../runner';
import { forza4Match } from '../../samples';
import { Simulator, type Conditions } from '../../simulator';
import { menu, type Screens } from './helpers';

const INVITE = '192.168.1.20:7404/K7M0-1XQ4-ZZ9A';

/** A host's screen, with a room but no connections. */
function hosting(
  conditions: Conditions,
  match: Match<Forza4>,
  guests?: (room: Room<Forza4>) => void,
): Simulator<Forza4> {
  const simulator = new Simulator(forza4Program, conditions);
  const { app } = simulator;
  const online = { ...match, policy: { ...match.policy, online: true }, series: { wins: [2, 1], draws: 0 } };
  const room = new Room(
    new Runner(online, { thinker: app.context.thinker, time: simulator.app.context.surroundings }),
  );
  const running = room.enter(0);
  const waysIn = (invite: string): Invites['play'] => [{ invite, line: `forza4 join ${invite}` }];
  running.link.invites = { play: waysIn(INVITE), watch: waysIn(INVITE.replace(/\/.*/, '/3HW8-TC5N-0PGE')) };
  guests?.(room);
  app.handle(() => app.routes.online(app, running, { invite: true }));
  return simulator;
}

function onlineGame(conditions: Conditions): Simulator<Forza4> {
  const timeControl = { minutes: 5, seconds: 3 };
  const match = {
    ...forza4Match('3434425223'),
    policy: { timeControl },
    clock: { left: [251_000, 187_000], asOf: 0 },
  };
  return hosting(conditions, match, (room) => {
    for (const seat of [1, undefined, undefined] as const) room.enter(seat);
    room.say(1, 'Back again, the train was in a tunnel');
    room.say(0, 'Nothing lost!');
  }).press('right');
}

export const onlineScreens: Screens = {
  'online-host': (c) => menu(forza4Program, c).press('5 1').type('Anna'),
  'online-invite': (c) => hosting(c, forza4Match('')),
  'online-join': (c) => menu(forza4Program, c).press('5 2').paste(`forza4 join ${INVITE}`),
  'online-game': onlineGame,
};
