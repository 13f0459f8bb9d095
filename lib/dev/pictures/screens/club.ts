import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from '../../../club/chat/blocking';
import { EnrolScene } from '../../../club/class/enrol-scene';
import { end } from '../../../club/tournaments/actions';
import { podiumScene, projectorScene } from '../../../club/tournaments/projector';
import { Lobby } from '../../../club/lobby';
import { Organiser } from '../../../club/organiser';
import { rule } from '../../../club/rulings';
import { ClubApp } from '../../../club/screens/club-app';
import type { GameTypes } from '../../../game';
import { accountOf, arrive, beginGame, BOTH_GAMES, clubWith, startTournament, termsOf } from '../../club';
import { Simulator, type Conditions } from '../../simulator';
import type { Screens } from './helpers';

/** Anna's screen in a club that has seen some play, after `prepare` and then `keys`. */
async function inClub(
  conditions: Conditions,
  keys: string,
  prepare?: (app: ClubApp) => unknown,
): Promise<Simulator<GameTypes>> {
  const club = await clubWith(path.join(conditions.folder, 'club'), [
    'anna',
    'bruno',
    'carla',
    'dario',
    'elena',
  ]);
  const [anna, bruno, carla, dario] = club.store.members.active.map(({ id }) => new Lobby(club, id));
  const games = [
    [anna, bruno, 'forza4', '3434'],
    [carla, anna, 'xtetris', ''],
    [bruno, dario, 'forza4', '25'],
    [anna, carla, 'forza4', '1212121'],
  ] as const;
  for (const [challenger, other, game, digits] of games) {
    const { runner } = club.games.get(beginGame(challenger, other, game, { first: '1' })).room;
    for (const [at, digit] of [...digits].entries())
      await runner.submit({
        type: 'move',
        move: runner.match.rules.parseMove(digit),
        seat: at % 2 ? 1 : 0,
        at,
      });
  }
  dario.challenge('anna', 'xtetris', termsOf('xtetris', { clock: '3d', pieces: '5' }));
  club.store.setFact('name', 'Via Roma');
  startTournament(club, 'swiss', 'forza4', { clock: '1d', title: 'Winter cup' }, [
    'bruno',
    'carla',
    'dario',
    'elena',
  ]);
  await rule(new Organiser(club, 1), ['5'], '1');
  for (const lobby of [anna, bruno, dario]) arrive(lobby);
  club.chat.say(bruno.id, 'Your move, Anna');
  club.chat.say(anna.id, 'One moment');

  const terminal = { systemLanguage: conditions.language ?? 'en', ascii: conditions.ascii ?? false };
  const simulator = new Simulator(
    BOTH_GAMES[0],
    conditions,
    (device) =>
      new ClubApp(device, anna, accountOf(anna), (game) => club.contextFor(anna.id, game, terminal)),
  );
  simulator.openMenu();
  await prepare?.(simulator.app as ClubApp);
  simulator.app.handle(() => undefined);
  for (const key of keys.split(' ').filter(Boolean)) {
    if (key === 'WAIT') await sleep(500);
    else await simulator.press(key).wait(10).written();
  }
  return Object.assign(simulator.wait(10), { close: () => club.close() });
}

export const clubScreens: Screens = {
  'club-lobby': (c) => inClub(c, ''),
  'club-challenge': (c) => inClub(c, 'enter'),
  'club-member': (c) => inClub(c, 'f enter'),
  'club-form': (c) => inClub(c, 'f enter enter 1'),
  'club-tournament': (c) => inClub(c, 'down down down enter'),
  'club-standings': (c) => inClub(c, 'up up up enter'),
};

const ORGANISE = 'up enter';
const CLASS = `${ORGANISE} 2`;
const TOURNAMENT = 'down down down enter';

const pasteClass = (list: string) => (app: ClubApp) => {
  const scene = new EnrolScene(app);
  app.push(scene);
  scene.paste(list);
};

const endTournament = ({ lobby }: ClubApp): void => end(lobby.organiser, lobby.club.director.get(1));

/** These show dates, codes or passwords, or differ little from those above, so they have no snapshots. */
export const otherClubScreens: Screens = {
  'club-announcement': (c) =>
    inClub(c, '', ({ lobby }) => lobby.organiser.announce('The final is on Friday at five, in the library')),
  'club-help': (c) => inClub(c, '?'),
  'club-forza4': (c) => inClub(c, 'down enter'),
  'club-xtetris': (c) => inClub(c, 'down down enter'),
  'club-pause': (c) => inClub(c, 'down enter q'),
  'club-game-chat': (c) => inClub(c, 'down enter c'),
  'club-chat': (c) => inClub(c, 'c'),
  'club-members': (c) => inClub(c, 'f'),
  'club-remove': (c) => inClub(c, 'f enter up enter'),
  'club-games': (c) => inClub(c, 'up up up up up enter'),
  'club-game-menu': (c) => inClub(c, 'up up up up up enter up up enter'),
  'club-export': (c) => inClub(c, 'up up up up up enter up up enter 2'),
  'club-tournaments': (c) => inClub(c, 'up up up up enter'),
  'club-whole-table': (c) => inClub(c, `${TOURNAMENT} down enter`),
  'club-cross-table': (c) => inClub(c, `${TOURNAMENT} down down enter`),
  'club-projector': (c) => inClub(c, '', (app) => app.push(projectorScene(app, 1))),
  'club-podium': (c) => inClub(c, '', (app) => (endTournament(app), app.push(podiumScene(app, 1)))),
  'club-while-away': (c) => inClub(c, '', (app) => app.arrive()),
  'club-welcome': (c) =>
    inClub(c, '', (app) => ((app.account.firstPassword = 'K7M0-1XQ4-ZZ9A'), app.arrive())),
  'club-account': (c) => inClub(c, 'up up enter'),
  'club-password': (c) => inClub(c, 'up up enter 2'),
  'club-time-zone': (c) => inClub(c, 'up up enter 4'),
  'club-organise': (c) => inClub(c, ORGANISE),
  'club-formats': (c) => inClub(c, `${ORGANISE} 1`),
  'club-new-swiss': (c) => inClub(c, `${ORGANISE} 1 1 1`),
  'club-entrants': (c) => inClub(c, `${ORGANISE} 1 1 1 down enter`),
  'club-class': (c) => inClub(c, CLASS),
  'club-progress': (c) => inClub(c, `${CLASS} 1 WAIT`),
  'club-mistakes': (c) => inClub(c, `${CLASS} 1 WAIT tab`),
  'club-homework': (c) => inClub(c, `${CLASS} 2 1`),
  'club-homework-form': (c) => inClub(c, `${CLASS} 2 2 up enter`),
  'club-enrol': (c) => inClub(c, '', pasteClass('Maria Rossi\nNiccolò Bianchi\nanna\nMaria Rossi')),
  'club-enrol-table': (c) => inClub(c, '', pasteClass('Rossi,Maria\nBianchi,Niccolò')),
  'club-slips': (c) => inClub(c, 'ctrl-s enter WAIT', pasteClass('Maria Rossi')),
  'club-chat-record': (c) => inClub(c, `${ORGANISE} 5 1`),
  'club-report': (c) =>
    inClub(c, 'up enter enter', ({ lobby }) => report(new Lobby(lobby.club, 3), 2, 'He is rude to me')),
  'club-joining': (c) => inClub(c, `${ORGANISE} 6`),
};
