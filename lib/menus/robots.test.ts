import fs from 'node:fs';
import path from 'node:path';
import { Simulator } from '../dev/simulator';
import { run } from '../dev/testing/commands';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';
import { xtetrisProgram } from '../xtetris/program';

const saves = (folder) => jsonFiles(path.join(folder, 'data')).map(readJson);
/** The robots' screen, from a form in which the person starts. */
const robots = (folder = scratch(), conditions = {}) =>
  new Simulator(forza4Program, { folder, ...conditions }).openMenu().press('3 down down right end enter');

/** Stacks the first column, while the CPU stacks the second. */
async function win(game, keys = ['1', '1', '1', '1']) {
  const { brain } = game;
  game.brain = (question) => (question.task === 'chooseMove' ? 1 : brain(question));
  for (const key of keys) await (await game.keys(key)).settle();
  return game.wait(2000);
}

test('a robot plays on the terms of the form, which does not take it for its level', async () => {
  const folder = scratch();
  const game = new Simulator(xtetrisProgram, { folder }).openMenu();
  game.press('3 down down left down right end enter');
  expect(game.text).toMatch(/Sweepomat \(robot 400\)[^]*► 1 +Sweepomat +400 +next/);
  await game.press('down enter').settle();
  expect(game.text).toContain('Twintron (robot 600)');
  expect(saves(folder)).toMatchObject([
    {
      version: 4,
      setup: { pieces: 5, first: 2 },
      players: [{ kind: 'human' }, { name: 'Twintron', kind: '600', robot: 'twintron' }],
      moves: [expect.any(String)],
    },
  ]);
  expect(new Simulator(xtetrisProgram, { folder }).openMenu().press('3').text).toContain(
    'match: your rating',
  );
});

test('a win is rated and remembered, and leads to the next robot', async () => {
  const folder = scratch();
  const game = await win(robots(folder).press('3'));
  expect(game.text).toMatch(/Your rating: 1\d+ \(\+\d+\)[^]*Edgetron\s+is\s+beaten![^]*Next:\s+Alarmatic/);
  expect((await game.keys('g')).text).toContain('Alarmatic (robot 1000)');
  expect(robots(folder).text).toMatch(/1 of 8 beaten[^]*Edgetron +800 +beaten[^]*► 4 +Alarmatic/);
  const { results } = game.app.context.record;
  expect(results.finished).toMatchObject([
    { rated: true, players: [{}, { rating: 800, robot: 'edgetron' }] },
  ]);
});

test('a win with help does not count, and says so', async () => {
  const folder = scratch();
  const game = await win(robots(folder).press('enter'), ['1', 'u', '1', '1', '1', '1']);
  expect(game.text).toMatch(/To count as beaten,\s+Stackbot/);
  expect(game.text).not.toContain('Play Planomat');
  expect(robots(folder).text).toContain('0 of 8 beaten');
});

test('a rematch is against the same robot', async () => {
  const game = await win(robots().press('enter'));
  expect((await game.keys('n')).pending?.question.inputs[1]).toBe('stackbot');
});

test('a click plays at once, and a first tap only shows the robot', () => {
  expect(robots().click('Echobot').text).toContain('to move');
  const phone = robots(scratch(), { size: { width: 40, height: 24 } }).tap('Echobot');
  expect(phone.text).toMatch(/Echobot \(robot 1400\)[^]*0 of 8 beaten/);
  expect(phone.tap('Echobot').text).toContain('to move');
});

describe('on the command line', () => {
  test('a saved game goes on against the same robot, and another player does not keep its name', () => {
    const home = scratch();
    const whole = run('forza4 --p2 echobot --first 1 --seed 3 --json', {
      home,
      input: '3\nsave a.json\n4\n',
    });
    const resumed = run('forza4 a.json --json', { home, input: '4\n' }).objects().at(-1);
    expect(resumed).toEqual(whole.objects().at(-1));
    expect(resumed.players[1]).toEqual({ name: 'Echobot', kind: '1400', robot: 'echobot', color: 2 });
    const [other] = run('forza4 a.json --p2 hard --json', { home }).objects();
    expect(other.players[1]).toEqual({ name: 'CPU', kind: 'hard', color: 2 });
  });

  test('a robot that this release does not have is the plain CPU of its rating', () => {
    const home = scratch();
    run('forza4 --p2 echobot --first 1', { home, input: 'save a.json\n' });
    const file = path.join(home, 'a.json');
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('"echobot"', '"newbot"'));
    expect(run('forza4 show a.json --json', { home }).objects()[0].players[1]).toEqual({
      name: 'Echobot',
      kind: '1400',
      color: 2,
    });
  });

  test.each([
    ['forza4 --p2 copytron', 'stackbot, planomat'],
    ['forza4 --p2 echobot --name2 Anna', 'keeps its own name'],
    ['xtetris --p1 copytron', 'only in versus'],
  ])('%s is refused', (command, cause) => {
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });
});

test('an X-Tetris robot plays with the 5 pieces for which its rating holds, unless a flag says otherwise', () => {
  const game = new Simulator(xtetrisProgram, { folder: scratch() }).openMenu().press('3 end enter');
  expect(game.text).toContain('sharing 10 of each piece');
  const stockWith = (flags) => run(`xtetris play --json ${flags}`).objects()[0].stock.I;
  expect(['--p2 twintron', '--p2 twintron --pieces 8', '--p2 600'].map(stockWith)).toEqual([10, 16, 40]);
});
