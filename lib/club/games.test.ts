import { DAY, disk, MINUTE, pass, SECOND, sleepMachine, TestClub } from '../dev/testing/club-in-process';
import { createMatch, isOver, stateOf } from '../game';
import { think } from '../runner';
import { Lobby } from './lobby';
import { standingsOf } from './tables';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const ratedGames = ({ club }) =>
  standingsOf(club, 'forza4').reduce((sum, row) => sum + row.won + row.drawn / 2, 0);

/** A live game in which it is anna's turn, with both here. */
async function live(clock = '1+0') {
  const test = await open();
  const leaves = test.arrive('anna', 'bruno');
  const id = test.begin({ clock });
  await test.play(id, '34');
  return { test, id, leaves };
}

describe('clocks', () => {
  test('minutes run while a player is away', async () => {
    const { test, id, leaves } = await live();
    leaves[0]();
    await pass(MINUTE + SECOND);
    expect([test.match(id).end, ratedGames(test)]).toEqual([{ cause: 'time', loser: 0 }, 1]);
  });

  test('days run only while the club is up, whatever the calendar does', async () => {
    const test = await open();
    const id = test.begin({ clock: '1d' });
    await test.play(id, '34');
    await pass(10 * MINUTE);
    await test.kill(30 * DAY);
    for (const jump of [400 * DAY, -800 * DAY]) {
      jest.setSystemTime(Date.now() + jump);
      await pass(2 * MINUTE);
    }
    await test.kill();
    const spent = DAY - test.club.games.get(id).timeLeft;
    expect([spent >= 12 * MINUTE, spent <= 14 * MINUTE, isOver(test.match(id))]).toEqual([true, true, false]);
  });

  test('after a restart minutes wait until both are back', async () => {
    const { test, id } = await live();
    await test.kill(DAY);
    test.arrive('bruno');
    await pass(4 * MINUTE);
    expect(test.club.games.get(id)).toMatchObject({
      timeLeft: MINUTE,
      standstill: { en: expect.stringContaining('wait') },
    });
    test.arrive('anna');
    await pass(10 * SECOND);
    expect(test.club.games.get(id).timeLeft).toBeLessThan(51 * SECOND);
  });

  test('they wait for five minutes at most', async () => {
    const { test, id } = await live();
    await test.kill();
    await pass(5 * MINUTE + 58 * SECOND);
    expect(isOver(test.match(id))).toBe(false);
    await pass(4 * SECOND);
    expect(test.match(id).end).toEqual({ cause: 'time', loser: 0 });
  });

  test('a machine that has slept is like a restart, though the dead connections are still open', async () => {
    const { test, id, leaves } = await live();
    sleepMachine(DAY);
    await pass(12 * SECOND);
    leaves.forEach((leave) => leave());
    await pass(3 * MINUTE);
    expect(test.club.games.get(id).timeLeft).toBeGreaterThan(59 * SECOND);
  });

  test('no clock runs on a full disk, and a refused move is waited for afterwards', async () => {
    const { test, id } = await live();
    const slow = test.begin({ clock: '1d' }, ['anna', 'carla']);
    await test.play(slow, '34');
    await pass(50 * SECOND);
    disk.room = 0;
    expect(await test.act('anna', id, { type: 'move', move: 0 })).toMatchObject({ code: 'not-saved' });
    await pass(20 * MINUTE);
    expect(test.club.games.get(slow).timeLeft).toBe(DAY - 50 * SECOND);
    disk.room = Infinity;
    await pass(MINUTE);
    await test.play(id, '1');
    expect(test.match(id).clock.left).toEqual([10 * SECOND, MINUTE]);
    await pass(MINUTE + SECOND);
    expect(test.match(id).end).toEqual({ cause: 'time', loser: 1 });
  });

  test('a move that is refused right after a restart is waited for too, and in a slow game for a day', async () => {
    const { test, id } = await live();
    const slow = test.begin({ clock: '1d' }, ['anna', 'carla']);
    await test.play(slow, '34');
    test.club.store.db.run('UPDATE club SET time = time + ?', DAY - 10 * MINUTE);
    await test.kill();
    disk.room = 0;
    for (const game of [id, slow]) await test.act('anna', game, { type: 'move', move: 0 });
    test.arrive('anna', 'bruno');
    disk.room = Infinity;
    await pass(4 * MINUTE);
    expect(test.club.games.get(id).timeLeft).toBe(MINUTE);
    expect((await test.kill()).club.games.get(slow).timeLeft).toBeGreaterThan(DAY - 5 * MINUTE);
  });

  test("a member's delay is given back, up to a second", async () => {
    const { test, id } = await live();
    for (const [member, delay] of [
      [1, 400],
      [2, 9000],
    ]) {
      const { handle } = new Lobby(test.club, member, {
        delay: () => delay,
        delivered: async () => true,
      }).open(id);
      await pass(3 * SECOND);
      handle.act({ type: 'move', move: 0 });
      await handle.settled();
    }
    expect(test.match(id).clock.left).toEqual([MINUTE - 2600, MINUTE - 2000]);
  });
});

describe('before both have moved', () => {
  test.each(['', '3'])('a resignation after "%s" is not rated, nor in the statistics', async (moves) => {
    const test = await open();
    const id = test.begin();
    await test.play(id, moves);
    await test.act('bruno', id, { type: 'resign' });
    const { finished } = test.club.contextFor(1, 'forza4').record.results;
    expect([isOver(test.match(id)), ratedGames(test), finished]).toEqual([true, 0, []]);
  });

  test('either player can abort, which leaves a series as it was, and afterwards neither can', async () => {
    const test = await open();
    const id = test.begin({ 'first-to': '2' });
    await test.play(id, '3');
    const abort = (name, which) => () => test.lobby(name).abort(test.club.games.get(which));
    expect(abort('carla', id)).toThrow('only watching');
    abort('anna', id)();
    await pass(0);
    expect([stateOf(test.match(id)).winner, test.lobby('bruno').ownGames]).toEqual([null, []]);
    const { handle } = test.lobby('anna').open(id);
    handle.act({ type: 'rematch' });
    await handle.settled();
    await test.act('bruno', id, { type: 'yes' });
    expect(test.match('1.2').series).toEqual({ wins: [0, 0], draws: 0, firstTo: 2 });
    await test.play('1.2', '34');
    expect(abort('anna', '1.2')).toThrow('Both have moved');
    expect((await test.kill()).match(id).end).toEqual({ cause: 'aborted' });
  });

  test.each([
    ['10+0', 2 * MINUTE],
    ['0.5+0', 30 * SECOND],
  ])('with the clock %s each first move has its own limit', async (clock, limit) => {
    const test = await open();
    test.arrive('anna', 'bruno');
    const id = test.begin({ clock });
    await pass(limit - SECOND);
    await test.play(id, '3');
    await pass(limit - SECOND);
    expect(isOver(test.match(id))).toBe(false);
    await pass(2 * SECOND);
    expect([test.match(id).end, ratedGames(test)]).toEqual([{ cause: 'aborted' }, 0]);
  });

  test.each([
    [{ clock: '3d' }, 3 * DAY],
    [{}, 14 * DAY],
  ])('a slow game with %j is called off too, by time that outlasts a restart', async (flags, limit) => {
    const test = await open();
    const id = test.begin(flags);
    await test.club.close();
    await test.open();
    test.club.store.db.run('UPDATE club SET time = time + ?', limit - MINUTE);
    await test.kill();
    await pass(58 * SECOND);
    expect(isOver(test.match(id))).toBe(false);
    await pass(3 * SECOND);
    expect(test.match(id).end).toEqual({ cause: 'aborted' });
  });
});

describe('live games', () => {
  test('one begins only while both are here and in no other', async () => {
    const test = await open();
    test.arrive('bruno', 'carla');
    expect(() => test.begin({ clock: '3+2' })).toThrow('anna is away');
    const [leave] = test.arrive('anna');
    const id = test.begin({ clock: '3+2' });
    expect(() => test.begin({ clock: '3+2' }, ['carla', 'bruno'])).toThrow('bruno is already in a game');
    expect(test.lobby('bruno').received).toHaveLength(1);

    const { handle } = test.lobby('anna').open(id);
    for (const type of ['resign', 'rematch']) {
      handle.act({ type });
      await handle.settled();
    }
    leave();
    expect(await test.act('bruno', id, { type: 'yes' })).toMatchObject({
      en: expect.stringContaining('anna is away'),
    });
  });

  test("a league's begin one at a time, for those who are here, and nobody loses one that has not begun", async () => {
    const test = await open();
    test.tournament('league', { clock: '1+0' });
    const liveGames = () =>
      [...test.club.games.unfinished.values()].filter(({ isLive }) => isLive).map(({ match }) => match.id);
    await pass(10 * MINUTE);
    expect(test.club.games.unfinished.size).toBe(0);
    test.arrive('anna', 'bruno');
    await pass(6 * SECOND);
    expect(liveGames()).toEqual(['1']);
    await test.play('1', '1212121');
    await pass(6 * SECOND);
    expect(liveGames()).toEqual(['2']);

    // Bruno has walked away: he forfeits this game, and gets no other until he is back at the keyboard.
    await pass(2 * MINUTE);
    expect([test.table(), ratedGames(test)]).toEqual([['anna 2/2', 'carla 0/0', 'bruno 0/2'], 1]);
  });

  test('someone who has walked away from an open connection forfeits one game, not all', async () => {
    const test = await TestClub.with('anna', 'bruno');
    test.tournament('league', { clock: '1+0' });
    test.arrive('anna', 'bruno');
    await pass(10 * MINUTE);
    expect(test.table()).toEqual(['bruno 1/1', 'anna 0/1']);
    test.club.games.noteActive(1);
    await pass(6 * SECOND);
    expect(test.club.games.get('2').isLive).toBe(true);
  });

  test.each(['a dead connection', 'a restart'])(
    'a league game that began just before %s waits again',
    async (cause) => {
      const test = await TestClub.with('anna', 'bruno');
      test.tournament('league', { clock: '1+0' });
      const [leave] = test.arrive('anna', 'bruno');
      await pass(cause === 'a restart' ? 40 * SECOND : 12 * SECOND);
      if (cause === 'a restart') await test.kill();
      else leave();
      await pass(10 * MINUTE);
      test.arrive('anna', 'bruno');
      await pass(6 * SECOND);
      expect([test.table(), test.club.games.get('1').timeLeft > 53 * SECOND]).toEqual([
        ['anna 0/0', 'bruno 0/0'],
        true,
      ]);
      await test.act('anna', '1', { type: 'draw' });
      expect(await test.act('bruno', '1', { type: 'yes' })).toMatchObject({
        en: expect.stringContaining('once both have moved'),
      });
    },
  );

  test('the most urgent game comes first', async () => {
    const { test, id } = await live();
    const ids = [{}, { clock: '7d' }, { clock: '1d' }].map((flags) => test.begin(flags, ['anna', 'carla']));
    for (const slow of ids) await test.play(slow, '34');
    const theirs = test.begin({ clock: '1d' }, ['carla', 'anna']);
    expect(test.lobby('anna').ownGames.map((game) => game.id)).toEqual([id, ...ids.toReversed(), theirs]);
    expect(test.lobby('anna').waitingGames(ids[1])).toEqual([ids[0], id, ids[2]]);
  });
});

describe('help', () => {
  const advise = ({ club }, member, digits) => {
    const { game, thinker, usualSetup: setup } = club.contextFor(member, 'forza4');
    const match = createMatch(game, { setup, players: [], seed: 1 }, [...digits]);
    return think(thinker, match, 'chooseMove', stateOf(match), '400').then(
      () => 'given',
      ({ text }) => text.code,
    );
  };

  test('there is none in a live game, for either player', async () => {
    const { test, id } = await live();
    jest.useRealTimers();
    expect([await advise(test, 1, '1'), await advise(test, 2, '1'), await advise(test, 3, '34')]).toEqual([
      'no-help',
      'no-help',
      'given',
    ]);
    await test.act('anna', id, { type: 'resign' });
    expect(await advise(test, 1, '34')).toBe('given');
  });

  test("there is none for a slow game's position, however it is reached, from the third move on", async () => {
    const test = await open();
    const id = test.begin();
    jest.useRealTimers();
    await test.play(id, '1');
    expect(await advise(test, 2, '1')).toBe('given');
    await test.play(id, '234');
    const answers = [];
    for (const digits of ['1234', '3412', '6543', '1235']) answers.push(await advise(test, 1, digits));
    expect(answers).toEqual(['no-help', 'no-help', 'no-help', 'given']);
  });
});
