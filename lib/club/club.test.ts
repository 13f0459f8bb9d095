import fs from 'node:fs';
import { attempt, range } from '../basics';
import { arrive, termsOf } from '../dev/club';
import { forza4Match } from '../dev/samples';
import { disk, pass, TestClub } from '../dev/testing/club-in-process';
import { visitAs } from '../dev/testing/club-visit';
import { until } from '../dev/testing/online';
import { isOver, stateOf } from '../game';
import { LIMITS } from '../online/limits';
import { think } from '../runner';
import { Account } from './account';
import { silence } from './chat/moderation';
import { describeNotice } from './describe';
import { Door } from './door';
import { CLUB_LIMITS } from './limits';
import { Lobby } from './lobby';
import { Organiser } from './organiser';
import { SharedCpu } from './shared-cpu';
import { standingsOf } from './tables';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const forza4 = (flags = {}) => termsOf('forza4', flags);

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
  expect(test.club.store.games.finished({ member: 2 }, 9)).toMatchObject([{ id, winner: 1 }]);
});

test('however soon the disk fills, a last move is stored with its point, ratings and statistics, or not at all', async () => {
  const test = await open();
  test.tournament('league');
  await test.play('1', '121212');
  const counts = ({ club }) => [
    Number(isOver(test.match('1'))),
    club.director.get(1).table[0].points,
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

test('moves that come together share a commit, and one whose game has ended meanwhile is refused alone', async () => {
  const test = await open();
  const ids = [test.begin(), test.begin({}, ['anna', 'carla']), test.begin({}, ['anna', 'carla'])];
  const commits = jest.spyOn(fs, 'fsyncSync');
  const answers = Promise.all(ids.map((id) => test.act('anna', id, { type: 'move', move: 0 })));
  for (let turns = 0; turns < 20; turns++) await null;
  test.organiser.remove('bruno');
  expect([await answers, commits.mock.calls.length]).toEqual([
    [expect.objectContaining({ code: 'too-late' }), undefined, undefined],
    2,
  ]);
  await test.kill();
  expect(ids.map((id) => test.match(id).played)).toEqual([0, 1, 1]);
});

test('a silenced member says nothing anywhere, and a removed one is sent away, and their opponent sees the end', async () => {
  const test = await open();
  const id = test.begin();
  const [bruno, end] = [test.lobby('bruno'), jest.fn()];
  arrive(bruno, { end });
  silence(test.organiser, 'bruno', true);
  expect(() => test.club.chat.say(bruno.id, 'ciao')).toThrow('silenced');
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
  for (const action of [() => organiser.remove('anna'), () => silence(organiser, 'anna', true)])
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
  test.endTournament(test.tournament('league'));
  await test.kill();
  const visit = async (isDelivered) => {
    const lobby = new Lobby(test.club, 2, { delay: () => 0, delivered: async () => isDelivered });
    const { notices, shown } = lobby.takeNotices();
    shown();
    await pass(0);
    return notices.map((notice) => describeNotice(test.club, notice, 'bruno').en);
  };
  const news = ['You lost. With anna, Forza 4', 'carla has declined your challenge', 'League 1 is over'];
  expect([await visit(false), await visit(true), await visit(true)]).toEqual([news, news, []]);
});

test('a damaged game hides no other, and does not keep its league from ending', async () => {
  const test = await TestClub.with('anna', 'bruno');
  test.tournament('league');
  test.club.store.db.run("UPDATE games SET data = '{' WHERE id = '1'");
  await test.kill();
  expect(test.lobby('anna').ownGames).toMatchObject([{ id: '2' }]);
  expect(test.logged.at(-1)).toContain('game 1');
  test.endTournament();
  expect([test.club.director.unfinished.size, test.club.store.games.unfinishedIds]).toEqual([0, []]);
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

test('a removed organiser does nothing more', async () => {
  const { club, organiser } = await open();
  new Organiser(club, 'owner').remove('anna');
  expect(() => organiser.changeCode()).toThrow('Only an organiser');
});

test("chat is cleaned, limited in rate and in what is shown, and only an organiser's is marked", async () => {
  const { club } = await open();
  club.chat.say(1, 'quiet');
  club.chat.say(2, ' a\u200b   b ');
  expect(club.chat.linesFor(1)).toMatchObject([
    { name: 'anna', words: 'quiet', isOrganiser: true },
    { name: 'bruno', words: 'a b', isOrganiser: false },
  ]);
  const many = range(LIMITS.chat.count + 1).map(() => attempt(() => club.chat.say(3, 'ciao')));
  expect(many.filter(Boolean)).toMatchObject([{ text: { code: 'too-often' } }]);
  club.chat.say(1, 'enough');
  expect(club.chat.linesFor(1, 2).map(({ words }) => words)).toEqual(['ciao', 'enough']);
});

describe("a member's connections", () => {
  test('one too many ends the oldest, and the member is here until the last has gone', async () => {
    const test = await open();
    const ended = [];
    const leaves = range(CLUB_LIMITS.connectionsOfMember + 1).map((index) =>
      arrive(test.lobby('bruno'), { end: () => ended.push(index) }),
    );
    expect(ended).toEqual([0]);
    const { present } = test.club;
    expect(leaves.map((leave) => (leave(), present.has(2)))).toEqual([true, true, true, true, false]);
    const { lobbyVersion } = present;
    leaves[0]();
    expect(present.lobbyVersion).toBe(lobbyVersion);
  });

  test('a reset ends all of them, unless it is their own', async () => {
    const test = await open();
    const ended = [];
    for (const name of ['anna', 'bruno', 'bruno']) arrive(test.lobby(name), { end: () => ended.push(name) });
    for (const name of ['anna', 'bruno']) await test.organiser.resetPassword(name);
    expect(ended).toEqual(['bruno', 'bruno']);
  });

  test('one that fails to hear keeps the news from nobody else', async () => {
    const test = await open();
    const [failure, hear] = [new Error('broken'), jest.fn()];
    arrive(test.lobby('bruno'), {
      hear() {
        throw failure;
      },
    });
    arrive(test.lobby('carla'), { hear });
    test.club.chat.say(1, 'ciao');
    expect([test.logged, hear.mock.calls]).toMatchObject([[failure], [[{ words: 'ciao' }]]]);
  });

  test('one that fails is ended without the details, which go to the log', async () => {
    const test = await open();
    const bruno = await visitAs(test, 'bruno');
    const failure = new Error('broken');
    jest.spyOn(test.club.chat, 'say').mockImplementation(() => {
      throw failure;
    });
    expect(await bruno.ask('say ciao', 'Something went wrong')).not.toContain('broken');
    expect([test.logged.includes(failure), test.club.present.has(2)]).toEqual([true, false]);
  });

  test('one that hangs up at the door is not counted as here', async () => {
    const test = await open();
    let admit;
    jest.spyOn(Door.prototype, 'admit').mockReturnValue(new Promise((resolve) => (admit = resolve)));
    await (await visitAs(test, 'bruno')).hangUp();
    admit({ member: 2 });
    await until(() => (void pass(20), test.logged.includes('bruno left')));
    expect(test.club.present.has(2)).toBe(false);
  });

  test('one that hangs up is gone at once, though its work is not over', async () => {
    const test = await open();
    const bruno = await visitAs(test, 'bruno');
    const work = jest.spyOn(Account.prototype, 'changePassword').mockReturnValue(new Promise(() => {}));
    bruno.ask('password');
    await until(() => (void pass(20), work.mock.calls.length > 0));
    await bruno.hangUp();
    expect(test.club.present.has(2)).toBe(false);
  });
});

test.each([
  ['forza4 stats --profile anna', 'cannot be done'],
  ['challenge carla forza4 --profile anna', 'cannot be done'],
  ['challenge carla forza4 --nonsense', 'nonsense'],
  ['remove bruno carla', 'Extra word'],
  ['league stop', 'or league end'],
  ['review 1', 'not over yet'],
])('the line "%s" is refused', async (line, cause) => {
  const test = await open();
  test.begin({}, ['bruno', 'carla']);
  const anna = await visitAs(test, 'anna', 'json');
  await anna.hears('"members"');
  const answer = await anna.ask(line, /^{(?!"member").*\n/m);
  expect(answer).toMatch(new RegExp(`{"error":.*${cause}`));
});

test("only an organiser's lobby has the entry Organise", async () => {
  const test = await open();
  const hasEntry = async (name) =>
    (await (await visitAs(test, name, 'screen')).hears('Settings and password')).includes('Organise');
  expect([await hasEntry('anna'), await hasEntry('bruno')]).toEqual([true, false]);
});
