import { range } from '../../basics';
import { termsOf } from '../../dev/club';
import { pass, SECOND, TestClub } from '../../dev/testing/club-in-process';
import { visitAs } from '../../dev/testing/club-visit';

test('an organiser holds a Swiss from the form to the podium, and its players need press nothing', async () => {
  const test = await TestClub.with('anna', 'bruno', 'carla', 'dario', 'robot', 'elena');
  const [anna, bruno] = [await visitAs(test, 'anna', 'screen'), await visitAs(test, 'bruno', 'screen')];
  await visitAs(test, 'robot', 'json');
  test.arrive('carla', 'dario');
  await anna.choose('Organise', 'New tournament');
  await anna.choose('New tournament', 'Swiss');
  await anna.choose('Swiss', 'X-Tetris');
  await anna.choose('Forza 4', 'Rounds');
  await anna.type(
    '2\r',
    /with 3 players[^]*\[ \] anna[^]*\[x\] bruno[^]*\[ \] robot \(program\)[^]*\[ \] elena +away/,
  );
  await anna.type('a\r', '[x] anna');
  await anna.type('\x7f', 'Make the tournament');
  await anna.choose('Make the tournament, with 4', 'open, 4 entered');
  await bruno.choose('Swiss 1', 'Waiting for the start');
  await anna.choose('Start', 'round 1 of 2');
  await bruno.hears(/Swiss 1, round 1 of 2[^]*(Without a move|for a first move)/);

  const finish = async ({ id }) => test.play(id, '1212121');
  const games = () => test.club.director.get(1).unfinished;
  await finish(games().find(({ players }) => players.includes(2)));
  expect(await bruno.hears(/You (won|lost). Round 1 of 2: waiting for 1 game/)).not.toContain('Rematch');
  await finish(games()[0]);
  await bruno.hears('Round 2 begins in 0:09');
  await bruno.type('4', 'does nothing');
  await bruno.hears('Round 2 begins in 0:0');
  await pass(10 * SECOND);
  await bruno.hears('round 2 of 2');
  for (const game of games()) await finish(game);
  for (const screen of [anna, bruno]) await screen.hears(/Podium[^]*Swiss 1 is over[^]*place \d of 4/);
});

test('the projector follows the leading game, and stays although its member plays', async () => {
  const test = await TestClub.with('anna', 'bruno', 'carla', 'dario');
  test.arrive('bruno', 'carla', 'dario');
  const anna = await visitAs(test, 'anna', 'screen');
  test.tournament('swiss', { rounds: '2' }, ['bruno', 'carla']);
  test.club.director.setEntrant(test.club.director.get(1), 1, 'in');
  test.club.director.change(1);
  await anna.choose('Swiss 1', 'Projector');
  await anna.choose('Projector', /bruno +3:00[^]*carla +3:00/);
  await test.play('1', '1212121');
  await anna.hears(/bruno +wins/);
  await pass(11 * SECOND);
  expect(await anna.hears(/anna +3:00/)).toContain('Table');
});

test('with 40 members, a league and many challenges, the lobby shows what waits first and all of its menu', async () => {
  const names = range(39).map((number) => `pupil${number}`);
  const test = await TestClub.with('anna', ...names);
  test.arrive(...names);
  test.tournament('league', { clock: '3d' });
  for (const name of names.slice(0, 3)) test.lobby(name).challenge('anna', 'forza4', termsOf('forza4', {}));
  for (const name of names.slice(3, 9)) test.lobby(name).seek('xtetris', termsOf('xtetris', {}));
  await pass(5 * SECOND);
  const anna = await visitAs(test, 'anna', 'screen');
  await anna.hears(
    /► pupil0 challenges you[^]*more…[^]*League 1, Forza 4[^]*pupil3 challenges anyone[^]*Forza 4[^]*Organise/,
  );
  expect(await anna.type('fL38', 'L38█')).not.toContain('pupil37');
  await anna.type('\r', 'You against pupil38');
});
