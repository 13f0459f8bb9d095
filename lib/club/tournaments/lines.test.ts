import { pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

const open = () => TestClub.with('anna', 'bruno', 'carla');

test.each([
  ['tournament new knockout forza4', 'swiss, arena or league'],
  ['tournament new swiss forza4 --rounds 2.5', 'from 1 to 15 rounds'],
  ['tournament new swiss forza4 --minutes 5', 'Unknown option --minutes'],
  ['tournament new arena forza4 --minutes soon', 'a number above 0'],
  ['tournament new arena forza4 --clock 3d', 'a clock of minutes'],
  [`tournament new league forza4 --title ${'x'.repeat(31)}`, 'at most 30 characters'],
  ['tournament 9', 'no tournament'],
  ['join all', 'no tournament'],
  ['tournament start 1', 'at least two players'],
  ['tournament pause 1', 'Only a running Swiss'],
  ['tournament enter 1', 'MEMBER is missing'],
  ['tournament enter 1 bruno zoe', 'no member'],
  ['tournament dance 1', 'tournament cross ID'],
  ['leave 1', 'not in this tournament'],
  ['league end', 'No league is running'],
  ['result 1 3', '1, 2, draw or void'],
])('the line "%s" is refused', async (line, cause) => {
  const anna = await visitAs(await open(), 'anna', 'json');
  await anna.ask('tournament new swiss forza4', '"table":[]');
  expect(await anna.ask(line, '"error"')).toContain(cause);
});

test.each(['new swiss forza4', 'start 1', 'end 1', 'pause 1', 'enter 1 carla', 'withdraw 1 carla'])(
  'only an organiser may type tournament %s',
  async (words) => {
    const test = await open();
    test.tournament('swiss', { clock: '1d' });
    const bruno = await visitAs(test, 'bruno', 'json');
    expect(await bruno.ask(`tournament ${words}`, '"error"')).toContain('Only an organiser');
  },
);

test('a screen reader hears each stage once, and the podium', async () => {
  const test = await open();
  const [anna, carla] = [
    await visitAs(test, 'anna', 'plain', { env: { LANG: 'it_IT.UTF-8' } }),
    await visitAs(test, 'carla'),
  ];
  test.arrive('bruno');
  await anna.ask(
    'torneo nuovo svizzero forza4 --rounds 1 --title="Coppa d\'inverno" --casual',
    "Coppa d'inverno, Svizzero, Forza 4, 1 turno",
  );
  await carla.hears('3 min + 2 s, casual. Type join 1 to play');
  await anna.ask('torneo inserisci 1 anna, bruno', 'Si aspetta');
  await carla.ask('join 1', 'Waiting for the start');
  await anna.ask('torneo 1 avvia', 'La tua partita è iniziata');
  await pass(SECOND);
  expect((await carla.hears('You have a bye')).match(/a bye/g)).toHaveLength(1);
  await test.play('1', '1212121');
  await carla.hears("Coppa d'inverno is over: 1. anna (1), 1. carla (1)");
  expect(await carla.ask('tournament cross 1', 'no result')).toMatch(
    /1 +anna +1 +3\+\n2 +carla +1 +bye\n3 +bruno +0 +1-/,
  );
  await anna.ask('torneo 1', 'prima scrivi sala');
  await anna.ask('sala\ntorneo csv 1', '\ufeffposto;nome;punti;partite;punti degli avversari;');
});
