import fs from 'node:fs';
import path from 'node:path';
import { orRefusal } from '../basics';
import { clubWith, termsOf } from '../dev/club';
import { forza4Match } from '../dev/samples';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { stateOf } from '../game';
import { think } from '../runner';
import { CLUB_LIMITS } from './limits';
import { Lobby } from './lobby';
import { addMember } from './membership';
import { Organiser } from './organiser';
import { isLeagueRunning, leagueTable, standingsOf } from './pairings';
import { isPassword } from './passwords';
import { SharedCpu } from './shared-cpu';

const clubs = [];
afterEach(() => Promise.all(clubs.splice(0).map((club) => club.close())));

async function open(names = ['anna', 'bruno', 'carla'], root = scratch()) {
  const club = await clubWith(root, names);
  clubs.push(club);
  const [anna, bruno, carla] = ['anna', 'bruno', 'carla'].map((name) => new Lobby(club, name));
  const act = async (lobby, id, action) => {
    const running = lobby.open(id);
    running.handle.act(action);
    await running.handle.settled();
    await club.folder.settled();
    return running;
  };
  const begin = async (flags = {}) => {
    await anna.challenge('BRUNO', 'forza4', termsOf('forza4', { first: '1', ...flags }));
    return bruno.accept('anna');
  };
  const reopen = async () => (await club.close(), open([], root));
  return { club, root, anna, bruno, carla, act, begin, reopen, organiser: () => new Organiser(club, 'anna') };
}

test('a league pairs everyone each way round, and ending it drops only the games that have not begun', async () => {
  const { club, anna, bruno, act, organiser } = await open();
  await organiser().startLeague('forza4', termsOf('forza4', { clock: '3d' }));
  expect(anna.games.map(({ players }) => players.map(([initial]) => initial).join(''))).toEqual([
    'ab',
    'ac',
    'ba',
    'bc',
    'ca',
    'cb',
  ]);
  expect([anna.waitingGames(), anna.waitingGames('1')]).toEqual([['1', '2'], ['2']]);
  await expect(organiser().startLeague('forza4', termsOf('forza4', {}))).rejects.toThrow(
    'A league is running',
  );
  await act(anna, '1', { type: 'draw' });
  await act(bruno, '1', { type: 'yes' });
  await act(bruno, '4', { type: 'resign' });
  await act(anna, '2', { type: 'move', move: 0 });
  await organiser().endLeague();
  await act(anna, '2', { type: 'resign' });
  expect([isLeagueRunning(club.state), anna.games]).toEqual([false, []]);
  expect(leagueTable(club.state)).toEqual([
    { name: 'carla', points: 1, played: 1 },
    { name: 'anna', points: 0.5, played: 1 },
    { name: 'bruno', points: 0.5, played: 2 },
  ]);
  expect(standingsOf(club.state, 'forza4')[0]).toMatchObject({ name: 'carla', won: 2 });
});

test('a rematch is a new game that outlasts a restart, and a finished game has only one', async () => {
  const { anna, bruno, act, begin, reopen } = await open();
  const id = await begin();
  for (const [lobby, type] of [
    [anna, 'resign'],
    [anna, 'rematch'],
    [bruno, 'yes'],
  ])
    await act(lobby, id, { type });
  const again = await reopen();
  expect(again.bruno.games).toMatchObject([{ id: '1.2', yourTurn: true }]);
  await again.act(again.anna, id, { type: 'rematch' });
  expect((await again.act(again.bruno, id, { type: 'yes' })).handle.match.id).toBe(id);
  expect(standingsOf(again.club.state, 'forza4')[0]).toMatchObject({ name: 'bruno', won: 1 });
  expect(
    fs.readFileSync(path.join(again.club.folder.homeOf('bruno'), 'forza4/results.jsonl'), 'utf8'),
  ).toContain('"winner":2');
});

test('a result that the club had no time to count is counted once, at the next start', async () => {
  const { root, anna, act, begin, reopen } = await open();
  const id = await begin();
  const before = fs.readFileSync(path.join(root, 'club.json'));
  await act(anna, id, { type: 'resign' });
  fs.writeFileSync(path.join(root, 'club.json'), before);
  const { club } = await (await reopen()).reopen();
  expect(standingsOf(club.state, 'forza4')[0]).toMatchObject({ name: 'bruno', won: 1 });
});

test('a silenced member says nothing anywhere, and a removed one forfeits and keeps the name', async () => {
  const { club, bruno, begin, organiser } = await open();
  const id = await begin();
  const end = jest.fn();
  club.arrive({ name: 'bruno', end });
  expect(() => new Organiser(club, 'bruno')).toThrow('Only an organiser');
  await organiser().silence('bruno', true);
  expect(() => club.say('bruno', 'ciao')).toThrow('silenced');
  expect(() => bruno.open(id).link.say('ciao')).toThrow('silenced');
  await organiser().remove('bruno');
  expect([club.games.matchOf(id).end, end.mock.calls.length]).toEqual([{ cause: 'resigned', loser: 1 }, 1]);
  await expect(
    club.folder.update((state) => addMember(state, 'Bruno', { salt: '', hash: '' }, [])),
  ).rejects.toThrow('taken');
});

test('bad challenges, and IDs that are paths, are refused with the cause', async () => {
  const { anna, bruno } = await open();
  await expect(anna.challenge('nobody', 'forza4', termsOf('forza4', {}))).rejects.toThrow(
    'no member "nobody"',
  );
  await expect(anna.challenge('anna', 'forza4', termsOf('forza4', {}))).rejects.toThrow(
    'other than yourself',
  );
  await expect(bruno.accept('anna')).rejects.toThrow('has not challenged');
  expect(() => anna.open('../club')).toThrow('no game');
  const many = Array.from({ length: CLUB_LIMITS.changes.count + 1 }, () =>
    orRefusal(anna.challenge('bruno', 'forza4', termsOf('forza4', {}))),
  );
  expect((await Promise.all(many)).filter(Boolean)).toMatchObject([
    { message: expect.stringContaining('Not so fast') },
  ]);
});

test('a damaged game hides no other, and a folder that has lost club.json is not started afresh', async () => {
  const { root, begin, reopen } = await open();
  const ids = [await begin(), await begin()];
  fs.writeFileSync(path.join(root, 'games', `${ids[0]}.json`), '{');
  const { club, anna } = await reopen();
  expect(anna.games).toMatchObject([{ id: ids[1] }]);
  expect(() => anna.open(ids[0])).toThrow('1.json');
  await club.close();
  fs.rmSync(path.join(root, 'club.json'));
  await expect(clubWith(root, [])).rejects.toThrow('restore that from a backup');
});

// The folder is frozen: every later release must open it as it is.
test('a folder of version 1 opens whole', async () => {
  const root = scratch();
  fs.cpSync(fixturePath('club-1'), root, { recursive: true });
  const { club, anna, bruno } = await open([], root);
  expect(anna.games.filter(({ yourTurn }) => yourTurn)).toMatchObject([{ id: '3', inLeague: undefined }]);
  expect(club.games.matchOf('1')).toMatchObject({ played: 1, policy: { timeControl: { minutes: 5 } } });
  expect(bruno.received).toMatchObject([{ from: 'anna', game: 'xtetris', terms: { setup: { pieces: 5 } } }]);
  expect(standingsOf(club.state, 'forza4')[0]).toMatchObject({ name: 'anna', won: 1 });
  expect(leagueTable(club.state)[0]).toEqual({ name: 'anna', points: 1, played: 1 });
  expect(await isPassword('secret', club.state.members[0].password)).toBe(true);
});

test('members take turns at the CPU, so one who asks a lot delays another by one question', async () => {
  const order = [];
  const cpu = new SharedCpu();
  const ask = (name) =>
    think(
      cpu.thinkerFor(name, 'forza4', new AbortController().signal),
      forza4Match(''),
      'chooseMove',
      stateOf(forza4Match('')),
      '400',
    ).then(() => order.push(name));
  await Promise.all(['anna', 'anna', 'anna', 'bruno'].map(ask));
  await cpu.close();
  expect(order).toEqual(['anna', 'bruno', 'anna', 'anna']);
});
