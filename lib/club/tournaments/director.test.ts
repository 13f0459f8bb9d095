import { range } from '../../basics';
import { MINUTE, pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { rule } from '../rulings';
import { standingsOf } from '../tables';
import { prolong, setEntered, setJoined, start } from './actions';
import { whatNext } from './pages';

const NAMES = ['anna', 'bruno', 'carla', 'dario', 'elena', 'fabio'];

const current = (test, id = 1) => test.club.director.get(id);
const next = (test, name, id = 1) => whatNext(test.club, current(test, id), test.lobby(name).id).en;
const pairs = (test, id = 1) =>
  current(test, id).unfinished.map(({ players }) => players.map((one) => test.club.nameOf(one)).join(' '));
const ratedGames = ({ club }) => standingsOf(club, 'forza4').reduce((sum, { won }) => sum + won, 0);

/** Whoever moves first wins each unfinished game. */
async function finishGames(test, id = 1) {
  for (const game of current(test, id).unfinished) await test.play(game.id, '1212121');
  await pass(SECOND);
}

async function running(format, players, flags = {}) {
  const test = await TestClub.with(...NAMES);
  const leaves = test.arrive(...NAMES);
  await pass(2 * MINUTE);
  test.tournament(format, flags, NAMES.slice(0, players));
  return { test, leave: (name) => leaves[NAMES.indexOf(name)]() };
}

describe('a Swiss', () => {
  test('tells each player what comes next, gives the bye its point, and ends by itself', async () => {
    const { test } = await running('swiss', 3, { rounds: '9' });
    expect([next(test, 'anna'), next(test, 'carla')]).toEqual([
      'You play bruno, in round 1 of 9',
      'Round 1 of 9: waiting for 1 game. You have a bye, and its point',
    ]);
    await finishGames(test);
    expect(next(test, 'anna')).toMatch(/^Round 2 begins in 0:(09|10)$/);
    for (let round = 2; round <= 4; round++) await pass(10 * SECOND).then(() => finishGames(test));
    expect([current(test).stored, test.table()]).toMatchObject([
      { status: 'over', round: 3 },
      ['anna 2/2', 'bruno 2/2', 'carla 2/2'],
    ]);
    expect(current(test).table.map(({ rank }) => rank)).toEqual([1, 1, 1]);
    // Fabio did not play, but was here.
    expect(test.lobby('fabio').takeNotices().notices).toEqual([{ tournamentEnded: '1' }]);
  });

  test("breaks a tie by the opponents' points", async () => {
    const { test } = await running('swiss', 6, { rounds: '2' });
    await finishGames(test);
    await pass(10 * SECOND);
    await finishGames(test);
    const { table } = current(test);
    const pointsOf = (member) => table.find((row) => row.member === member).points;
    const keys = table.map(
      ({ points, meetings }) => 10 * points + pointsOf(meetings[0].opponent) + pointsOf(meetings[1].opponent),
    );
    expect(keys).toEqual(keys.toSorted((a, b) => b - a));
    expect(new Set(keys).size).toBeGreaterThan(new Set(table.map(({ points }) => points)).size);
  });

  test('takes a latecomer without points, lets a player leave, and keeps out one who was withdrawn', async () => {
    const { test } = await running('swiss', 4);
    setJoined(test.lobby('elena'), current(test), true);
    setJoined(test.lobby('anna'), current(test), false);
    await finishGames(test);
    setEntered(test.organiser, current(test), ['fabio'], false);
    expect(() => setJoined(test.lobby('fabio'), current(test), true)).toThrow('withdrawn you');
    expect(test.table()).toEqual(['carla 1/1', 'dario 1/1', 'anna 0/1', 'bruno 0/1', 'elena 0/0']);
    await pass(10 * SECOND);
    expect(pairs(test).join(' ').split(' ').sort()).toEqual(['bruno', 'carla', 'dario', 'elena']);
  });

  test('forfeits whoever never moves, unrated, and pairs them again only once they act', async () => {
    const { test } = await running('swiss', 4);
    await test.play('2', '1212121');
    await pass(2 * MINUTE + 11 * SECOND);
    expect([next(test, 'anna'), ratedGames(test)]).toEqual([
      expect.stringContaining('missed a first move'),
      1,
    ]);
    expect(pairs(test).join()).not.toContain('anna');
    test.club.games.noteActive(1);
    await finishGames(test);
    await pass(10 * SECOND);
    expect(pairs(test).join()).toContain('anna');
  });

  test('gives nobody the point of a game from which both stay away', async () => {
    const { test, leave } = await running('swiss', 4, { rounds: '1' });
    for (const name of ['anna', 'carla']) leave(name);
    await test.play('2', '1212121');
    await pass(3 * MINUTE);
    expect([current(test).stored.status, test.table()[0], current(test).games.get('1').winner]).toEqual([
      'over',
      'dario 1/1',
      undefined,
    ]);
  });

  test('waits a minute for someone who has lost their connection, and no longer', async () => {
    const { test, leave } = await running('swiss', 4);
    await finishGames(test);
    leave('anna');
    await pass(40 * SECOND);
    expect(next(test, 'bruno')).toBe('Round 2 is waiting for anna, for up to 0:30');
    await pass(31 * SECOND);
    expect([current(test).stored.round, pairs(test).length, pairs(test).join()]).toEqual([
      2,
      1,
      expect.not.stringContaining('anna'),
    ]);
  });

  test('waits for nobody once an organiser starts the round', async () => {
    const { test, leave } = await running('swiss', 4);
    await finishGames(test);
    leave('anna');
    start(test.organiser, current(test));
    expect(pairs(test)).toHaveLength(1);
  });

  test('goes on after a kill in the pause, once its players are back', async () => {
    const { test } = await running('swiss', 4);
    await finishGames(test);
    await test.kill(MINUTE);
    await pass(10 * MINUTE);
    test.arrive('anna', 'carla');
    await pass(4 * MINUTE);
    expect(pairs(test)).toEqual([]);
    test.arrive('bruno', 'dario');
    await pass(SECOND);
    expect(pairs(test)).toHaveLength(2);
  });

  test('that is ended before any game of a round gives no point for its bye', async () => {
    const { test } = await running('swiss', 3);
    test.endTournament();
    expect(current(test).podium).toEqual([]);
  });

  test('ends a game once, if both of its players are withdrawn together', async () => {
    const { test } = await running('swiss', 4);
    setEntered(test.organiser, current(test), ['anna', 'carla'], false);
    expect(test.lobby('anna').takeNotices().notices).toHaveLength(1);
  });

  test('ends when everyone has gone home', async () => {
    const { test, leave } = await running('swiss', 4);
    await finishGames(test);
    NAMES.forEach(leave);
    await pass(14 * MINUTE);
    expect(current(test).stored.status).toBe('running');
    await pass(2 * MINUTE);
    expect(current(test).stored.status).toBe('over');
  });

  test('has a pause that an organiser can prolong and cut short', async () => {
    const { test } = await running('swiss', 4);
    prolong(test.organiser, current(test), '1,5');
    await finishGames(test);
    prolong(test.organiser, current(test));
    expect(next(test, 'anna')).toMatch(/begins in 3:(39|40)/);
    start(test.organiser, current(test));
    expect(pairs(test)).toHaveLength(2);
    expect(() => start(test.organiser, current(test))).toThrow('started already');
  });

  test('allows no rematch until it is over, and no arena takes its players meanwhile', async () => {
    const { test } = await running('swiss', 2, { rounds: '2' });
    setJoined(test.lobby('carla'), current(test), true);
    test.tournament('arena', {}, ['anna', 'dario']);
    await finishGames(test);
    await test.act('anna', '1', { type: 'rematch' });
    expect(await test.act('bruno', '1', { type: 'yes' })).toMatchObject({
      en: expect.stringContaining('no rematch'),
    });
    await pass(8 * SECOND);
    expect(pairs(test, 2)).toEqual([]);
  });

  test('with days pairs those who are away too', async () => {
    const test = await TestClub.with(...NAMES);
    test.tournament('swiss', { clock: '1d' }, undefined, 'xtetris');
    expect(pairs(test)).toHaveLength(3);
  });
});

describe('an arena', () => {
  test('keeps two who have just met waiting for another, and plays out its last games', async () => {
    const { test } = await running('arena', 4, { minutes: '1' });
    expect(pairs(test)).toEqual(['anna bruno', 'dario carla']);
    await test.play('1', '1212121');
    await pass(20 * SECOND);
    expect([pairs(test), next(test, 'anna')]).toEqual([
      ['dario carla'],
      'Waiting for an opponent to be free',
    ]);
    await test.play('2', '1212121');
    await pass(MINUTE);
    expect([pairs(test).sort(), next(test, 'fabio')]).toEqual([
      ['anna dario', 'carla bruno'],
      expect.stringContaining('Time is up'),
    ]);
    await finishGames(test);
    expect(current(test).stored.status).toBe('over');
  });

  test('loses no time while the club is down', async () => {
    const { test } = await running('arena', 2, { minutes: '10' });
    await test.kill(60 * MINUTE);
    expect(Math.round(test.club.director.timeLeft(current(test)) / MINUTE)).toBe(10);
  });
});

describe('a league', () => {
  test('pairs everyone each way round, without undo, and ending it drops only the games that have not begun', async () => {
    const { test } = await running('league', 3);
    expect(pairs(test)).toEqual([
      'anna bruno',
      'carla anna',
      'bruno carla',
      'bruno anna',
      'anna carla',
      'carla bruno',
    ]);
    await test.play('1', '34');
    expect(await test.act('anna', '1', { type: 'undo' })).toMatchObject({
      en: expect.stringContaining('without hints and undo'),
    });
    await test.act('anna', '1', { type: 'draw' });
    await test.act('bruno', '1', { type: 'yes' });
    test.lobby('bruno').abort(test.club.games.get('3'));
    await test.play('2', '12');
    test.endTournament();
    await test.act('anna', '2', { type: 'resign' });
    expect([test.table(), test.club.games.unfinished.size]).toEqual([
      ['carla 1/1', 'anna 0.5/1', 'bruno 0.5/2'],
      0,
    ]);
    expect(standingsOf(test.club, 'forza4')[0]).toMatchObject({ name: 'carla', won: 1 });
  });

  test('gives each of 40 ten games at a time', async () => {
    const test = await TestClub.with(...range(40).map((number) => `pupil${number}`));
    test.tournament('league');
    await pass(5 * SECOND);
    expect(Math.max(...range(40).map((at) => test.club.games.of(at + 1).length))).toBe(10);
    expect(test.club.games.unfinished.size).toBeGreaterThan(180);
  });

  test('gives no point for the unplayed games of a member who is removed', async () => {
    const { test } = await running('league', 3);
    test.organiser.remove('carla');
    expect([test.table(), pairs(test).length]).toEqual([['anna 0/0', 'bruno 0/0'], 2]);
  });

  test('drops the games of whoever is withdrawn, makes them again on their return, and ends with the last', async () => {
    const { test } = await running('league', 3);
    setEntered(test.organiser, current(test), ['carla'], false);
    expect(pairs(test)).toHaveLength(2);
    setEntered(test.organiser, current(test), ['carla'], true);
    await pass(SECOND);
    await finishGames(test);
    expect([current(test).stored.status, test.table()]).toEqual([
      'over',
      ['anna 2/4', 'bruno 2/4', 'carla 2/4'],
    ]);
  });
});

test("an organiser's result ends a game, counts in the table, and is not rated", async () => {
  const { test } = await running('swiss', 4, { rounds: '1' });
  await test.play('1', '1212121');
  await rule(test.organiser, ['1'], '2');
  await rule(test.organiser, ['2'], 'draw');
  await pass(SECOND);
  expect([test.table(), ratedGames(test)]).toEqual([
    ['carla 1/1', 'bruno 0.5/1', 'dario 0.5/1', 'anna 0/1'],
    0,
  ]);
  await rule(test.organiser, ['1'], '1');
  await rule(test.organiser, ['2'], 'void');
  expect([(await test.kill()).table(), ratedGames(test)]).toEqual([
    ['anna 1/1', 'carla 0/1', 'bruno 0/0', 'dario 0/0'],
    1,
  ]);
});
