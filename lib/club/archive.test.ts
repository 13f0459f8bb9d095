import fs from 'node:fs';
import { range } from '../basics';
import { termsOf } from '../dev/club';
import { pass, SECOND, TestClub } from '../dev/testing/club-in-process';
import { visitAs } from '../dev/testing/club-visit';
import { run } from '../dev/testing/commands';
import { scratch } from '../dev/testing/fixtures';
import { exportGame } from './archive';
import { rule } from './rulings';
import { standingsOf } from './tables';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const answer = async (visit, line, key) =>
  JSON.parse((await visit.ask(line, `{"${key}"`)).split('\n').find((one) => one.startsWith(`{"${key}"`)));

test('finished games come a page at a time, by member or tournament', async () => {
  const test = await open();
  for (const game of range(52)) {
    await test.play(test.begin({}, ['anna', game < 51 ? 'bruno' : 'carla']), '1212121');
    await pass(SECOND);
  }
  test.tournament('league', {}, ['bruno', 'carla']);
  await test.play('53', '1212121');
  const anna = await visitAs(test, 'anna', 'json');
  const ids = async (words) =>
    (await answer(anna, `games ${words}`, 'finished')).finished.map(({ id }) => id);
  expect(await answer(anna, 'games bruno', 'finished')).toMatchObject({
    before: '3',
    finished: { length: 50 },
  });
  expect([
    await ids('bruno --before 3'),
    await ids('CARLA'),
    await ids('--tournament 1'),
    await ids('anna --tournament 1'),
  ]).toEqual([['2', '1'], ['53', '52'], ['53'], []]);
  expect((await answer(anna, 'member bruno', 'name')).ratings[0]).toMatchObject({
    lost: 52,
    yours: { won: 51, drawn: 0, lost: 0 },
  });
  await anna.ask('export 54', 'not over');
});

test.each(['forza4', 'xtetris'])('an exported game of %s opens at home', async (game) => {
  const test = await open();
  const id = test.begin({ clock: '1d' }, ['anna', 'bruno'], game);
  for (const name of ['anna', 'bruno'])
    await test.act(name, id, {
      type: 'move',
      move: test.match(id).rules.parseMove(game === 'forza4' ? '3' : 'O 0 1'),
    });
  await test.act('anna', id, { type: 'resign' });
  const home = scratch();
  fs.writeFileSync(`${home}/game.json`, exportGame(test.club, id).content);
  expect(run(`${game} show ${home}/game.json --json`, { home }).objects()).toMatchObject([
    { over: true, winner: 2, players: [{ name: 'anna' }, { name: 'bruno' }] },
  ]);
});

test('a game that an organiser decides in mid-play is in the archive, and opens at home', async () => {
  const test = await open();
  test.tournament('league');
  await test.play('1', '3434');
  await rule(test.organiser, ['1'], '2');
  const home = scratch();
  fs.writeFileSync(`${home}/game.json`, exportGame(test.club, '1').content);
  expect(test.club.store.games.finished({ tournament: 1 }, 9)).toMatchObject([
    { id: '1', winner: 2, rated: 0 },
  ]);
  expect(run(`forza4 show ${home}/game.json --json`, { home }).objects()).toMatchObject([
    { moves: { length: 4 } },
  ]);
});

test('on the full screen a finished game is found, voided, and taken home', async () => {
  const test = await open();
  await test.play(test.begin({}, ['bruno', 'carla']), '1212121');
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.choose('Games', /bruno 1-0 carla, Forza 4, 7 moves +\d{4}-/);
  await anna.type('\r', 'Review');
  await anna.choose('Void', 'no rating');
  await anna.type('y', 'bruno (void) carla');
  await anna.type('\r', 'Count it as it was played');
  await anna.choose('Take it home', 'anna@localhost plain export 1 > forza4-1.json');
});

test('a challenge to anyone goes to whoever takes it first, and a casual game is not rated', async () => {
  const test = await open();
  const [anna, carla] = [await visitAs(test, 'anna'), await visitAs(test, 'carla', 'json')];
  test.lobby('bruno').seek('forza4', termsOf('forza4', { clock: '3+2', casual: 'true', first: '2' }));
  expect(await carla.ask('lobby', 'seeks')).toContain('"seeks":[]');
  test.arrive('bruno');
  await anna.hears('bruno challenges anyone: Forza 4, 6x7 grid, 3 min + 2 s, casual, whoever accepts starts');
  await carla.ask('accept bruno', '"you":2');
  await anna.ask('accept bruno', 'has not challenged');
  await test.play('1', '1212121');
  expect(standingsOf(test.club, 'forza4').map(({ won }) => won)).toEqual([0, 0, 0]);
  await anna.ask('games', 'bruno 0-1 carla, Forza 4, 7 moves, unrated');
});
