import path from 'node:path';
import { Lobby } from '../../../club/lobby';
import { Organiser } from '../../../club/organiser';
import { rule } from '../../../club/rulings';
import { ClubApp } from '../../../club/screens/club-app';
import type { GameTypes } from '../../../game';
import { accountOf, arrive, beginGame, BOTH_GAMES, clubWith, startTournament, termsOf } from '../../club';
import { Simulator, type Conditions } from '../../simulator';
import type { Screens } from './helpers';

/** Anna's screen in a club that has seen some play, after `keys`. */
async function inClub(conditions: Conditions, keys: string): Promise<Pick<Simulator<GameTypes>, 'frame'>> {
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
  for (const key of keys.split(' ').filter(Boolean)) simulator.press(key).wait(10_000);
  await club.close();
  return simulator;
}

export const clubScreens: Screens = {
  'club-lobby': (c) => inClub(c, ''),
  'club-challenge': (c) => inClub(c, 'enter'),
  'club-member': (c) => inClub(c, 'f enter'),
  'club-form': (c) => inClub(c, 'f enter enter 1'),
  'club-tournament': (c) => inClub(c, 'down down down enter'),
  'club-standings': (c) => inClub(c, 'up up up enter'),
};
