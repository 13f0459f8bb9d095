import fs from 'node:fs';
import { orRefusal } from '../basics';
import { pass, TestClub } from '../dev/testing/club-in-process';
import { visitAs } from '../dev/testing/club-visit';
import { Door } from './door';
import { Organiser } from './organiser';
import { rule, voidAllOf } from './rulings';
import { standingsOf } from './tables';

const open = () => TestClub.with('anna', 'Bartolomeo', 'carla');
const win = async (test, players, flags = {}) => {
  const id = test.begin(flags, players);
  await test.play(id, '1212121');
  return id;
};
const newcomer = ({ club }, name) =>
  orRefusal(new Door(club).admit({ name, by: 'code', code: club.store.facts.code }));
const opponentsOf = ({ club }, member) =>
  club.contextFor(member, 'forza4').record.results.finished.map(({ players }) => players[1].name);

test('removing asks a person first, frees the lookalike names, and can be undone', async () => {
  const test = await open();
  await win(test, ['carla', 'anna']);
  const anna = await visitAs(test, 'anna');
  await anna.ask('remove carla', 'Type the same line again');
  await anna.ask('who\nremove carla', 'Type the same line again');
  await anna.ask('remove carla', 'Done');
  await anna.ask('removed', 'carla');
  expect(await newcomer(test, 'carla')).toMatchObject({ text: { code: 'name-taken' } });
  expect(await newcomer(test, 'car1a')).toMatchObject({ member: 4 });
  await anna.ask('restore carla', 'Done');
  expect(standingsOf(test.club, 'forza4')[0]).toMatchObject({ name: 'carla', won: 1 });
});

test('a name can be typed without its accents, unless that could be two', async () => {
  const { club } = await TestClub.with('anna', 'Łukasz.Wójcik', 'Zoë', 'Zoé');
  const admit = (name) => orRefusal(new Door(club).admit({ name, by: 'password', hash: '' }));
  expect([await admit('lukasz.wojcik'), await admit('Zoe')]).toMatchObject([
    { member: 2 },
    expect.any(Error),
  ]);
  expect(['Łukasz.Wójcik', 'Zoë'].map((name) => club.sshLine(name))).toEqual([
    'ssh -p 22 Lukasz.Wojcik@localhost',
    'ssh -p 22 Zoë@localhost',
  ]);
});

test('a new name shows in games, notices and records, and frees the old one', async () => {
  const test = await open();
  await win(test, ['anna', 'carla']);
  const id = test.begin({}, ['carla', 'anna']);
  expect(opponentsOf(test, 1)).toEqual(['carla']);
  expect(() => test.organiser.rename('carla', 'ANNA')).toThrow('is taken');
  expect(() => test.organiser.rename('carla', 'CPU')).toThrow('A name starts');
  test.organiser.rename('carla', 'Ånna');
  await test.play(id, '34');
  expect([test.match(id).players[0].name, opponentsOf(test, 1)]).toEqual(['Ånna', ['Ånna']]);
  expect(test.lobby('Ånna').takeNotices().notices).toMatchObject([
    { ended: { players: ['anna', 'Ånna'] } },
    { youAre: 'renamed' },
  ]);
  expect(await newcomer(test, 'carla')).toMatchObject({ member: 4 });
});

test("erasing leaves nothing of a member in the club's files, and leaves others their games", async () => {
  const test = await open();
  await win(test, ['anna', 'Bartolomeo']);
  test.tournament('league');
  test.club.chat.say(2, 'my secret words');
  const context = test.club.contextFor(2, 'forza4');
  await context.settings.change(() => ({ bell: false }));
  await pass(100);
  test.organiser.erase('bartolomeo');
  await context.settings.change(() => ({ bell: true }));
  const bytes = ['club.db', 'club.db-wal']
    .map((name) => fs.readFileSync(`${test.root}/${name}`, 'latin1'))
    .join();
  expect(bytes.match(/Bartolomeo|my secret words|"bell"/gi)).toBeNull();
  await test.kill();
  expect([opponentsOf(test, 1), standingsOf(test.club, 'forza4')[0]]).toMatchObject([
    ['#2'],
    { name: 'anna', won: 1 },
  ]);
  expect(() => test.organiser.restore('#2')).toThrow('no member');
  expect(await newcomer(test, 'Bartolomeo')).toMatchObject({ member: 4 });
});

test('after games are voided, the ratings are as if they had never been played', async () => {
  const [honest, test] = [await open(), await open()];
  const gifts = [];
  for (const players of [
    ['anna', 'carla'],
    ['carla', 'anna'],
    ['carla', 'anna'],
  ]) {
    gifts.push(await win(test, ['carla', 'Bartolomeo']));
    for (const one of [honest, test]) await win(one, players);
  }
  await Promise.all([rule(test.organiser, [gifts[0]], 'void'), voidAllOf(test.organiser, 2)]);
  expect(standingsOf(test.club, 'forza4')).toEqual(standingsOf(honest.club, 'forza4'));
  await expect(rule(test.organiser, [gifts[0]], '2')).rejects.toThrow('not given another result');
  expect(test.logged).toContain(`anna ruled on game ${gifts[0]}: void`);
});

test('a game that ends while the ratings are worked out again is not lost', async () => {
  const test = await open();
  const first = await win(test, ['anna', 'carla']);
  const { games, db } = test.club.store;
  const copy = () =>
    games.write({ ...games.read(first), match: { ...test.match(first), id: games.newId() } });
  db.transaction(() => Array.from({ length: 250 }, copy));
  const voiding = rule(test.organiser, [first], 'void');
  await Promise.resolve();
  copy();
  await Promise.all([voiding, pass(100)]);
  expect(standingsOf(test.club, 'forza4')[0]).toMatchObject({ name: 'anna', won: 251 });
});

test('a new season starts the ratings afresh, and a ruling changes only the season of its game', async () => {
  const test = await open();
  const [old] = [await win(test, ['anna', 'carla']), await win(test, ['anna', 'carla'])];
  test.organiser.startSeason();
  await win(test, ['carla', 'anna']);
  await rule(test.organiser, [old], 'void');
  await test.kill();
  expect([1, undefined].map((season) => standingsOf(test.club, 'forza4', season)[0])).toMatchObject([
    { name: 'anna', won: 1, lost: 0 },
    { name: 'carla', won: 1, lost: 0 },
  ]);
});

test('joining by code can be switched off, except for a name that is kept for an organiser', async () => {
  const test = await open();
  test.organiser.setJoining('off');
  new Organiser(test.club, 'owner').appoint('zoe');
  await test.kill();
  expect(await newcomer(test, 'dario')).toMatchObject({ message: expect.stringContaining('no newcomers') });
  expect(
    await new Door(test.club).admit({ name: 'zoe', by: 'code', code: test.club.store.facts.organiserCode }),
  ).toMatchObject({ member: 4 });
});

test("whoever stops being an organiser is taken out of the organisers' screens", async () => {
  const test = await open();
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.choose('Organise', 'The class');
  await anna.choose('The class', 'Progress');
  new Organiser(test.club, 'owner').demote('anna');
  await anna.hears(/^(?![^]*(Progress|Organise))[^]*Lobby/);
});

test('an announcement reaches a game and the full screen, and stays until it is cleared', async () => {
  const test = await open();
  const [anna, carla, other] = [
    await visitAs(test, 'anna'),
    await visitAs(test, 'carla', 'json'),
    await visitAs(test, 'Bartolomeo', 'screen'),
  ];
  await carla.ask('forza4 play', 'moves');
  await anna.ask('announce Pizza at eight', 'Announcement: Pizza at eight');
  await Promise.all([
    carla.hears('{"announced":"Pizza at eight"}'),
    other.hears(/Announcement: Pizza at eight[^]*Lobby/),
  ]);
  await carla.ask('quit', '"notice":"Pizza at eight"');
  await anna.ask('announce', 'cleared');
  await carla.ask('lobby', '{"member":"carla","members"');
});

test.each([
  'erase carla',
  'restore carla',
  'rename carla c',
  'promote carla',
  'demote anna',
  'removed',
  'joining off',
  'announce hi',
  'void 1',
  'result 1 2',
  'newseason',
])('the line "%s" is refused until its member is made an organiser', async (line) => {
  const test = await open();
  const member = await visitAs(test, 'Bartolomeo', 'json');
  await member.ask(line, 'Only an organiser');
  await (await visitAs(test, 'anna', 'json')).ask('promote Bartolomeo', 'promoted');
  expect(await member.ask(`${line}\nwho`, '"here"')).not.toContain('Only an organiser');
});
