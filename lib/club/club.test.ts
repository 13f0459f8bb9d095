import { attempt, range } from '../basics';
import { arrive, termsOf } from '../dev/club';
import { forza4Match } from '../dev/samples';
import { disk, pass, TestClub } from '../dev/testing/club-in-process';
import { isOver, stateOf } from '../game';
import { think } from '../runner';
import { describeNotice } from './describe';
import { CLUB_LIMITS } from './limits';
import { Lobby } from './lobby';
import { Organiser } from './organiser';
import { SharedCpu } from './shared-cpu';
import { leagueTable, standingsOf } from './tables';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const forza4 = (flags = {}) => termsOf('forza4', flags);

test('a league pairs everyone each way round, without undo, and ending it drops only the games that have not begun', async () => {
  const test = await open();
  const { club, organiser } = test;
  organiser.startLeague('forza4', forza4());
  const pairs = [...club.games.unfinished.values()].map(({ stored }) => stored.players.join(''));
  expect(pairs).toEqual(['12', '13', '21', '23', '31', '32']);
  expect(() => organiser.startLeague('forza4', forza4())).toThrow('A league is running');
  await test.play('1', '34');
  expect(await test.act('bruno', '1', { type: 'undo' })).toMatchObject({
    en: expect.stringContaining('without hints and undo'),
  });
  await test.act('anna', '1', { type: 'draw' });
  await test.act('bruno', '1', { type: 'yes' });
  test.lobby('bruno').abort(club.games.get('4'));
  await test.play('2', '12');
  organiser.endLeague();
  await test.act('anna', '2', { type: 'resign' });
  expect([club.store.leagues.latest.isRunning, club.games.unfinished.size]).toEqual([false, 0]);
  expect(leagueTable(club)).toEqual([
    { name: 'carla', points: 1, played: 1 },
    { name: 'anna', points: 0.5, played: 1 },
    { name: 'bruno', points: 0.5, played: 2 },
  ]);
  expect(standingsOf(club, 'forza4')[0]).toMatchObject({ name: 'carla', won: 1 });
});

test('a rematch is a new game that outlasts a kill, and a finished game has only one', async () => {
  const test = await open();
  const id = test.begin();
  await test.play(id, '1212121');
  await test.act('anna', id, { type: 'rematch' });
  await test.act('bruno', id, { type: 'yes' });
  await test.kill();
  expect(test.lobby('bruno').ownGames).toMatchObject([{ id: '1.2', yourTurn: true }]);
  await test.act('anna', id, { type: 'rematch' });
  expect(await test.act('bruno', id, { type: 'yes' })).toMatchObject({
    en: expect.stringContaining('exists already'),
  });
  expect(test.lobby('bruno').recentGames).toEqual([{ id, game: 'forza4', players: ['anna', 'bruno'] }]);
});

test('however soon the disk fills, a last move is stored with its point, ratings and statistics, or not at all', async () => {
  const test = await open();
  test.organiser.startLeague('forza4', forza4());
  await test.play('1', '121212');
  const counts = ({ club }) => [
    Number(isOver(test.match('1'))),
    leagueTable(club)[0].points,
    standingsOf(club, 'forza4')[0].won,
    ...[1, 2].map((member) => club.contextFor(member, 'forza4').record.results.finished.length),
  ];
  const seen = new Set();
  for (let room = 0; room < 200 && !isOver(test.match('1')); room += 3) {
    disk.room = room;
    await test.act('anna', '1', { type: 'move', move: 0 });
    seen.add(counts(test).join()).add(counts(await test.kill()).join());
  }
  expect([...seen]).toEqual(['0,0,0,0,0', '1,1,1,1,1']);
});

test('a removal ends all of their games and challenges or none, and only those that were played are rated', async () => {
  const test = await open();
  const [played, unplayed] = [test.begin(), test.begin()];
  await test.play(played, '34');
  test.lobby('bruno').challenge('carla', 'forza4', forza4());
  const left = ({ club }) => [
    club.store.members.active.length,
    club.games.unfinished.size,
    club.store.challenges.of(3).length,
  ];
  const seen = new Set();
  for (let room = 0; room < 200 && left(test)[0] === 3; room += 3) {
    disk.room = room;
    attempt(() => test.organiser.remove('bruno'));
    seen.add(left(test).join()).add(left(await test.kill()).join());
  }
  expect([...seen]).toEqual(['3,2,1', '2,0,0']);
  expect([played, unplayed].map((id) => test.match(id).end)).toEqual([
    { cause: 'resigned', loser: 1 },
    { cause: 'aborted' },
  ]);
  expect(standingsOf(test.club, 'forza4')[0]).toMatchObject({ name: 'anna', won: 1 });
});

test('a silenced member says nothing anywhere, and a removed one is sent away, and their opponent sees the end', async () => {
  const test = await open();
  const id = test.begin();
  const [bruno, end] = [test.lobby('bruno'), jest.fn()];
  arrive(bruno, { end });
  test.organiser.silence('bruno', true);
  expect(() => test.club.say(bruno.id, 'ciao')).toThrow('silenced');
  expect(() => bruno.open(id).link.say('ciao')).toThrow('silenced');
  const { handle } = test.lobby('anna').open(id);
  test.organiser.remove('bruno');
  await pass(0);
  expect([handle.match.end, end.mock.calls.length]).toEqual([{ cause: 'aborted' }, 1]);
  expect(() => bruno.challenge('anna', 'forza4', forza4())).toThrow('removed');
  await test.act('anna', id, { type: 'rematch' });
  bruno.open(id).handle.act({ type: 'yes' });
  await pass(0);
  expect(test.club.games.unfinished.size).toBe(0);
});

test('only an organiser organises, and only for as long as they are one', async () => {
  const test = await open();
  expect(() => new Organiser(test.club, 2)).toThrow('Only an organiser');
  const { organiser } = test;
  for (const action of [() => organiser.remove('anna'), () => organiser.silence('anna', true)])
    expect(action).toThrow('other than yourself');
  new Organiser(test.club, 'owner').appoint('BRUNO');
  new Organiser(test.club, 'owner').demote('anna');
  expect(() => organiser.changeCode()).toThrow('Only an organiser');
  await test.kill();
  expect(test.club.store.members.active.map(({ isOrganiser }) => isOrganiser)).toEqual([false, true, false]);
});

test('a challenge is accepted only on the terms that were shown, who starts included', async () => {
  const test = await open();
  const [anna, bruno] = [test.lobby('anna'), test.lobby('bruno')];
  anna.challenge('BRUNO', 'forza4', forza4({ first: '2' }));
  expect(bruno.show(bruno.received[0]).en).toBe('Forza 4, 6x7 grid, no clock, bruno starts');
  anna.withdraw('bruno');
  anna.challenge('bruno', 'forza4', forza4({ first: '1' }));
  expect(() => bruno.accept('anna')).toThrow('is now: Forza 4, 6x7 grid, no clock, anna starts');
  expect(() => test.lobby('bruno').accept('anna')).toThrow('Accept again');
  expect(test.match(bruno.accept('anna')).setup.first).toBe(0);
});

test('bad challenges and IDs are refused with the cause', async () => {
  const test = await open();
  const anna = test.lobby('anna');
  expect(() => anna.challenge('nobody', 'forza4', forza4())).toThrow('no member "nobody"');
  expect(() => anna.challenge('anna', 'forza4', forza4())).toThrow('other than yourself');
  expect(() => anna.accept('bruno')).toThrow('has not challenged');
  expect(() => anna.open("1' OR '1")).toThrow('no game');
  const many = range(CLUB_LIMITS.changes.count + 1).map(() =>
    attempt(() => anna.challenge('bruno', 'forza4', forza4())),
  );
  expect(many.filter(Boolean)).toMatchObject([
    { text: { code: 'too-often', retryMs: CLUB_LIMITS.changes.perMs } },
  ]);
});

test('what has ended is told until it has reached the member, and then never again', async () => {
  const test = await open();
  await test.play(test.begin(), '1212121');
  test.lobby('bruno').challenge('carla', 'forza4', forza4());
  test.lobby('carla').decline('bruno');
  test.organiser.startLeague('xtetris', termsOf('xtetris', {}));
  test.organiser.endLeague();
  await test.kill();
  const visit = async (isDelivered) => {
    const lobby = new Lobby(test.club, 2, { delay: () => 0, delivered: async () => isDelivered });
    const { notices, shown } = lobby.takeNotices();
    shown();
    await pass(0);
    return notices.map((notice) => describeNotice(test.club, notice, 'bruno').en);
  };
  const news = [
    'You lost. With anna, Forza 4',
    'carla has declined your challenge',
    'The league of X-Tetris is over',
  ];
  expect([await visit(false), await visit(true), await visit(true)]).toEqual([news, news, []]);
});

test('a damaged game hides no other, and does not keep its league from ending', async () => {
  const test = await TestClub.with('anna', 'bruno');
  test.organiser.startLeague('forza4', forza4());
  test.club.store.db.run("UPDATE games SET data = '{' WHERE id = '1'");
  await test.kill();
  expect(test.lobby('anna').ownGames).toMatchObject([{ id: '2' }]);
  expect(test.logged.at(-1)).toContain('game 1');
  test.organiser.endLeague();
  expect(test.club.store.leagues.latest.isRunning).toBe(false);
});

test('members take turns at the CPU, so one who asks a lot delays another by one question', async () => {
  jest.useRealTimers();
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
