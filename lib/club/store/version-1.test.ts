import fs from 'node:fs';
import path from 'node:path';
import { orRefusal } from '../../basics';
import { DAY, disk, pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { fixturePath, scratch } from '../../dev/testing/fixtures';
import { Visitor } from '../../dev/testing/visitor';
import { isOver } from '../../game';
import { Account } from '../account';
import { isPassword } from '../passwords';
import { standingsOf } from '../tables';
import { profileFilesOf } from './member-files';

// The folders are frozen: every later release must open them as they are. Version 1 itself printed what is expected.
const EXPECTED = JSON.parse(fs.readFileSync(fixturePath('club-1-league.expected.json'), 'utf8'));

function copyOf(fixture = 'club-1-league', edit?) {
  const root = scratch();
  fs.cpSync(fixturePath(fixture), root, { recursive: true });
  const state = JSON.parse(fs.readFileSync(`${root}/club.json`, 'utf8'));
  edit?.(state, root);
  fs.writeFileSync(`${root}/club.json`, JSON.stringify(state));
  return root;
}

const leagueTable = (club) =>
  club.director
    .get(1)
    .table.map(({ member, points, played }) => ({ name: club.nameOf(member), points, played }));
const tablesOf = (club) => ({
  standings: JSON.parse(
    JSON.stringify({ forza4: standingsOf(club, 'forza4'), xtetris: standingsOf(club, 'xtetris') }),
  ),
  league: leagueTable(club),
});
const resultsOf = ({ club }, member) =>
  club.contextFor(member, 'forza4').record.results.finished.map(({ id }) => id);

test('a small folder opens whole', async () => {
  const test = await new TestClub(copyOf('club-1')).open();
  const { club } = test;
  expect(test.lobby('anna').ownGames).toMatchObject([
    { id: '3', yourTurn: true },
    { id: '1', isWaiting: true, tournament: 1 },
  ]);
  expect(test.match('1')).toMatchObject({ played: 1, policy: { timeControl: { minutes: 5 } } });
  expect(test.lobby('bruno').received).toMatchObject([
    { from: 1, game: 'xtetris', terms: { setup: { pieces: 5 } } },
  ]);
  expect(standingsOf(club, 'forza4')[0]).toMatchObject({ name: 'anna', won: 1 });
  expect(leagueTable(club)[0]).toEqual({ name: 'anna', points: 1, played: 1 });
  expect(await isPassword('secret', club.store.members.get(1).password)).toBe(true);
});

test('members, passwords, keys, ratings, games, the league and each record are as version 1 gave them', async () => {
  const root = copyOf();
  const old = JSON.parse(fs.readFileSync(`${root}/club.json`, 'utf8'));
  const test = await new TestClub(root).open();
  const { club } = test;
  const { members, facts, db } = club.store;
  expect(EXPECTED).toMatchObject(tablesOf(club));
  expect(old).toMatchObject({ name: facts.name, code: facts.code, hostKey: facts.hostKey });
  expect(await isPassword(EXPECTED.passwords.anna, members.get(1).password)).toBe(true);
  expect([members.hasKey(2, old.members[1].keys[0]), new Account(club, 2).hasUnknownKeys]).toEqual([
    true,
    true,
  ]);
  expect([members.get(3).isSilenced, members.get(4).isRemoved]).toEqual([true, true]);
  expect(club.store.games.finished({ member: 2 }, 99).map(({ id }) => id)).toEqual(
    old.members[1].recent.map(({ id }) => id),
  );
  expect([...club.games.unfinished.keys()].sort()).toEqual(old.games.map(({ id }) => id).sort());
  expect(test.match('1.2')).toMatchObject({ played: 3, series: { wins: [1, 0] } });
  expect(test.club.games.get('4').timeLeft).toBeGreaterThan(3 * DAY - 5 * SECOND);
  expect(test.begin()).toBe(String(old.lastGame + 1));
  expect(fs.readdirSync(`${root}/version-1`)).toEqual(['club.json', 'games', 'members']);

  jest.useRealTimers();
  for (const game of ['forza4', 'xtetris']) {
    const anna = new Visitor(club.program(game), profileFilesOf(db, members.get(1)));
    expect((await anna.run('stats')).last).toMatchObject(EXPECTED.stats[game]);
  }
  expect(club.contextFor(1, 'forza4').library.list().games).toMatchObject([{ played: 2, over: false }]);
});

test("the league's live games go on one at a time, and add to its table", async () => {
  const test = await new TestClub(copyOf()).open();
  test.arrive('anna', 'bruno', 'carla');
  const liveGames = () =>
    [...test.club.games.unfinished].filter(([, { isLive }]) => isLive).map(([id]) => id);
  await pass(10 * SECOND);
  expect(liveGames()).toEqual(['6']);
  await test.act('carla', '6', { type: 'resign' });
  await pass(10 * SECOND);
  expect([liveGames(), leagueTable(test.club)[0]]).toEqual([['7'], { name: 'anna', points: 2, played: 2 }]);
});

test('what a kill had left half done in version 1 is finished', async () => {
  const root = copyOf('club-1-league', (state, folder) => {
    // A league game that is over but not counted, a result missing from a record, and a removal without its games.
    const game = JSON.parse(fs.readFileSync(`${folder}/games/6.json`, 'utf8'));
    fs.writeFileSync(`${folder}/games/6.json`, JSON.stringify({ ...game, resigned: 2 }));
    fs.rmSync(`${folder}/members/1/forza4/results.jsonl`);
    state.members[1].removed = true;
  });
  const test = await new TestClub(root).open();
  expect(resultsOf(test, 1).sort()).toEqual(['1', '1.2', '5', '6', '7']);
  expect(standingsOf(test.club, 'forza4')[0]).toMatchObject({ name: 'anna', won: 5 });
  expect([leagueTable(test.club)[0], test.club.games.of(2)]).toEqual([
    { name: 'anna', points: 3, played: 3 },
    [],
  ]);
});

test('a damaged game is named and kept, and a damaged club.json changes nothing', async () => {
  const test = await new TestClub(
    copyOf('club-1-league', (_, root) => fs.writeFileSync(`${root}/games/4.json`, '{')),
  ).open();
  expect(test.logged.slice(1)).toEqual([expect.stringMatching(/4\.json: .*kept in version-1/)]);
  expect(isOver(test.match('5'))).toBe(true);

  const root = copyOf('club-1-league', (state) => delete state.members);
  await expect(new TestClub(root).open()).rejects.toThrow('club.json: field "members" is missing');
  expect(fs.readdirSync(root)).toEqual(['club.json', 'games', 'members']);
});

test('a migration that stops at any point loses nothing', async () => {
  const { renameSync, rmSync } = fs;
  const failures = [
    ...[0, 5, 40, 70, 90].map((room) => () => (disk.room = room)),
    ...[0, 1, 2, 3].map(
      (renames) => () =>
        jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
          if (renames-- === 0) throw new Error('killed');
          renameSync(from, to);
        }),
    ),
  ];
  for (const fail of failures) {
    const root = copyOf();
    fail();
    // A kill clears nothing up.
    const clearing = jest.spyOn(fs, 'rmSync').mockImplementation((file, options) => {
      if (!path.basename(String(file)).startsWith('.club.db')) rmSync(file, options);
    });
    await expect(
      orRefusal(new TestClub(root).open()).then((result) => Promise.reject(result)),
    ).rejects.toBeInstanceOf(Error);
    clearing.mockRestore();
    disk.room = Infinity;
    const test = await new TestClub(root).open();
    expect(EXPECTED).toMatchObject(tablesOf(test.club));
    expect([resultsOf(test, 2), fs.existsSync(`${root}/club.json`)]).toEqual([['1', '3', '5'], false]);
  }
});
