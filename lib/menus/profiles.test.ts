import fs from 'node:fs';
import { Simulator } from '../dev/simulator';
import { scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { statisticsOf } from '../study/statistics/statistics';
import { xtetrisProgram } from '../xtetris/program';

const start = (folder, program = forza4Program) => new Simulator(program, { folder }).openMenu();
const submit = (screen, typed) => screen.type(typed).press('enter').written();

/** Anna, who was there first, Bruno and Carla, added as a user would. It ends on the list. */
async function family(folder = scratch()) {
  const screen = start(folder).click('More').wait(1000).click('Profiles').press('n');
  await submit(await submit(screen, 'Anna'), 'Bruno');
  return submit(screen.press('n'), 'Carla');
}

const recordOf = ({ app: { context } }, name) => context.as(context.surroundings.profiles.named(name)).record;

test('someone alone meets no profile, and nothing is written for one', () => {
  const folder = scratch();
  expect(start(folder).text).not.toMatch(/Player 1|[Pp]rofile|Change player/);
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('each profile has its own language, saves and name on the screen, and the last choice is kept', async () => {
  const folder = scratch();
  const screen = await (await family(folder)).keys('2 3 1000ms enter');
  await screen.settle();
  await (await screen.keys('4 q 4')).settle();
  await screen.click('More').wait(1000).click('Settings').keys('left escape escape');
  expect(screen.text).toMatch(/Forza 4 · Bruno[^]*Continua +Bruno contro CPU/);
  expect((await screen.keys('p 3')).text).toMatch(/Forza 4 · Carla[^]*Continue +no unfinished game/);
  expect(start(folder, xtetrisProgram).text).toContain('X-Tetris · Carla');
});

test('a game between two profiles counts for both, each from their own side, and for nobody else', async () => {
  const screen = await (await family()).keys('1 1 right down right right down right enter 1 2 1 2 1 2 1');
  await screen.settle();
  const people = (name) => statisticsOf(screen.app.context.as(screen.app.context.profileNamed(name))).people;
  expect(people('Bruno')).toMatchObject([{ player: 'Bruno', against: 'Carla', won: 1, lost: 0 }]);
  expect(people('Carla')).toMatchObject([{ player: 'Carla', against: 'Bruno', won: 0, lost: 1 }]);
  expect([people('Anna'), recordOf(screen, 'Anna').reviews.all]).toEqual([[], []]);
  const { profiles } = screen.app.context.surroundings;
  for (const name of ['Bruno', 'Carla']) await profiles.remove(profiles.named(name));
  expect(recordOf(screen, 'Anna').results.finished).toEqual([]);
});

test('a guest can be typed in place of a profile', async () => {
  const screen = (await (await family()).keys('1 1 down right')).type('Annalisa').press('enter');
  expect(screen.text).toMatch(/Anna +│[^]*Annalisa/);
});

test('a taken name stays in its box, a rename keeps the games, and a removal asks if it would lose any', async () => {
  const screen = await (await family()).keys('2 1 1000ms enter 1 q 4 p e');
  expect((await submit(screen, 'anna')).text).toMatch(/The new name[^]*profile named Anna already/);
  await submit(screen.press('ctrl-u'), 'Bru');
  expect(screen.press('escape').text).toMatch(/Forza 4 · Bru\n[^]*1 move/);
  expect((await screen.keys('p d')).text).toContain('will be lost for good');
  expect((await screen.keys('n down d')).text).not.toContain('Carla');
  expect((await screen.keys('home down d y escape')).text).not.toMatch(/Bru|1 move|Change player/);
});

test('the grid of a profile is that of its games, puzzles, course and analysis board', async () => {
  const folder = scratch();
  const screen = start(folder).click('More').wait(1000).click('Settings').click('Grid');
  await screen.written();
  const opens = (steps) => steps(start(folder));
  expect(opens((menu) => menu.press('1').wait(1000).press('enter')).text).toContain('7x6 grid');
  expect(
    opens((menu) => menu.click('More').wait(1000).click('Analysis board').press('enter')).text,
  ).toContain('7x6 grid');
  expect(opens((menu) => menu.click('Course')).text).toContain('◄ 7 wide');
  for (const keys of ['4 1', '4 2'])
    expect(opens((menu) => menu.press(keys)).pending.question.inputs[1]).toMatchObject({ board: '7x6' });
});

test('a game between two profiles still counts for one that is renamed before its end', async () => {
  const screen = await (await family()).keys('1 1 down right enter 1 2 1 2 1 2 q 4 p down e');
  await (await (await submit(screen, 'Bru')).keys('escape 2 1')).settle();
  expect(recordOf(screen, 'Bru').results.finished).toMatchObject([
    { players: [{ kind: 'remote' }, { kind: 'human' }] },
  ]);
  expect(statisticsOf(screen.app.context).people).toMatchObject([{ player: 'Anna', against: 'Bru' }]);
});
