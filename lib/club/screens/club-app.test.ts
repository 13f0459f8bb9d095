import { termsOf } from '../../dev/club';
import { MINUTE, pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

const open = () => TestClub.with('anna', 'bruno', 'carla');
const challenge = (test, game, flags = {}) =>
  test.lobby('bruno').challenge('anna', game, termsOf(game, flags));

test('a challenge that is replaced while its box is open does not start the other game', async () => {
  const test = await open();
  challenge(test, 'forza4', { first: '2' });
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.type('\r', 'anna starts');
  challenge(test, 'xtetris');
  await pass(SECOND);
  await anna.type('y', 'is now: X-Tetris');
  expect(test.club.games.unfinished.size).toBe(0);
  await anna.type('\r', 'Accept');
  await anna.type('y', 'Stock');
  expect(test.match('1').rules.id).toBe('xtetris');
});

test('whoever comes back to a live game is put into it, and is told the rest in the lobby', async () => {
  const test = await open();
  await test.play(test.begin({}, ['anna', 'carla']), '1212121');
  test.arrive('anna', 'bruno');
  const id = test.begin({ clock: '3+0' });
  await test.play(id, '34');
  await test.kill();
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.hears('The clocks wait');
  await pass(MINUTE);
  await anna.hears(/3:00[^]*3:00/);
  test.arrive('bruno');
  await anna.hears('running again');
  await anna.type('q', 'Resign');
  await anna.choose('Back to the menu', /While you were away[^]*You won. With carla/);
  await anna.type('\r', 'With bruno, Forza 4');
  await anna.hangUp();
  expect(test.club.store.notices.of(1)).toEqual([]);
});

test('a game can be called off from its menu until both have moved', async () => {
  const test = await open();
  const id = test.begin();
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.type('\r', 'Players');
  await anna.type('q', 'Call the game off');
  await anna.choose('Call the game off', 'does not count');
  expect([test.match(id).end, anna.shown()]).toEqual([
    { cause: 'aborted' },
    expect.not.stringContaining('rating'),
  ]);
});

test('a newcomer is shown the password, and a computer is remembered only on a yes', async () => {
  const test = await open();
  const { members } = test.club.store;
  const first = await visitAs(test, 'dario', 'screen', { key: 'SHA256:one' });
  await first.hears('Your own password');
  await first.type('\r', 'Say no at school');
  await first.type('\r', /^(?![^]*Say no)/);
  expect([members.get(4).isWelcomed, members.keysOf(4)]).toEqual([true, []]);
  const anna = await visitAs(test, 'anna', 'screen', { key: 'SHA256:two' });
  await anna.hears('Say no at school');
  await anna.type('y', 'without a password');
  await anna.choose('Settings and password', 'Remembered computers');
  await anna.choose('Remembered computers', 'this computer');
  await anna.type('\r', 'Forget this key');
  await anna.type('y', 'No computer is remembered');
});

test('keys that were stored unasked are shown once, and can be forgotten there', async () => {
  const test = await open();
  const { db, members } = test.club.store;
  for (const member of [1, 2]) db.run("INSERT INTO keys VALUES (?, 'SHA256:old', NULL, 0)", member);
  await (await visitAs(test, 'anna', 'screen')).hangUp();
  const [anna, bruno] = [await visitAs(test, 'anna', 'screen'), await visitAs(test, 'bruno', 'screen')];
  await anna.hears('used to remember');
  await anna.type('\r', 'SHA256:old, stored unasked');
  await bruno.choose('Forget them all', /^(?![^]*used to remember)/);
  expect(await (await visitAs(test, 'anna', 'screen')).hears('Lobby')).not.toContain('used to remember');
  expect([1, 2].map((member) => members.keysOf(member).length)).toEqual([1, 0]);
});

test('a member who is busy is called to a live game', async () => {
  const test = await open();
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.hears('Lobby');
  await anna.choose('X-Tetris', /^(?![^]*Lobby)/);
  test.arrive('bruno');
  test.begin({ clock: '3+0' });
  await anna.hears(/· Your live game is on[^]*Without a move within/);
  await pass(2 * SECOND);
  await anna.type('y', /Your move. Without a move within 1:5\d, the game is called off/);
  await pass(MINUTE);
  await anna.hears('within 0:5');
});

test('a member who has seen a game end is not told of it in the rematch, however late the notice comes', async () => {
  const test = await open();
  const id = test.begin({ first: '1' });
  const [anna, bruno] = [await visitAs(test, 'anna', 'screen'), await visitAs(test, 'bruno', 'screen')];
  for (const member of [anna, bruno]) await member.type('\r', 'Players');
  const telling = jest.spyOn(test.club.present, 'changedFor').mockImplementation();
  await test.play(id, '1212121');
  await anna.hears('Rematch');
  await anna.type('n');
  await bruno.hears('rematch');
  await pass(2 * SECOND);
  await bruno.type('n', 'none yet');
  telling.mockRestore();
  test.club.present.changedFor(1, 2);
  await pass(SECOND);
  expect(await bruno.hears('Your move')).not.toContain('You lost');
});

test("a member plays a robot in the club's copy of a game", async () => {
  const anna = await visitAs(await open(), 'anna', 'screen');
  await anna.hears('Forza 4');
  await anna.choose('Forza 4', 'Player vs CPU');
  await anna.choose('Player vs CPU', 'Or choose a robot');
  await anna.choose('Or choose a robot', /Stackbot +400 +next/);
  await anna.type('\r', 'anna to move');
  expect(await anna.type('1', /Stackbot played[^]*U undo/)).toContain('robot 400');
});
