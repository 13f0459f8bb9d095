import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../basics';
import { ANNA, CPU, forza4Match } from '../dev/samples';
import { entry, environment, Pane, run } from '../dev/testing/commands';
import { fixturePath, jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { formatDocument } from '../saves';
import { companionOf } from '../storage';

const DATA = '.local/share/forza4-xtetris';
const names = (home) =>
  run('xtetris profiles --json', { home })
    .objects()
    .map(({ profile }) => profile);
const stats = (home, flags = '', game = 'forza4') =>
  run(`${game} stats --json ${flags}`.trim(), { home }).objects()[0];

function family(home = scratch()) {
  for (const name of ['Anna', 'Niccolò']) run(`forza4 profiles add ${name}`, { home });
  return home;
}

/** A home as the last release before profiles left it. */
function oldHome() {
  const home = scratch();
  fs.cpSync(fixturePath('home-3/data'), path.join(home, '.local/share'), { recursive: true });
  fs.cpSync(fixturePath('home-3/config'), path.join(home, '.config'), { recursive: true });
  return home;
}

/** Every file under a folder, with its text. */
const contents = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => fs.statSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]),
  );

test.each([
  ['profiles add ANNA', 2, 'named Anna already'],
  ['profiles add cpu', 2, 'is not CPU'],
  ['profiles add Anna Maria', 2, 'with quotes'],
  ['profiles rename Anna niccolo\u0300', 2, 'named Niccolò already'],
  ['profiles remove Zia', 2, 'only: Player 1, Anna, Niccolò'],
  ['profiles constructor', 2, 'Give add NAME'],
  ['stats --profile Zia', 2, 'only: Player 1, Anna, Niccolò'],
])('%s exits %i, and changes nothing', (line, status, cause) => {
  const home = family();
  const before = contents(home);
  expect(run(`forza4 ${line}`, { home })).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  expect(contents(home)).toEqual(before);
});

test('a name is never a path', () => {
  const home = scratch();
  run('forza4 profiles add ../../x', { home });
  const { saved } = run('forza4 play --json --profile ../../X', { home, input: '1\nsave' }).objects().at(-1);
  expect(path.relative(path.join(home, DATA), saved)).toMatch(/^profiles.\w{8}.forza4.[\w-]+\.json$/);
});

test('a command takes --profile, else the folder of its file or the name of its one player, else the first', () => {
  const home = family();
  const savedBy = (flags) =>
    path.dirname(run(`forza4 play --json ${flags}`, { home, input: 'resign\nsave' }).objects().at(-1).saved);
  const [first, anna] = ['--p2 easy', '--profile anna'].map(savedBy);
  expect([first, anna === first]).toEqual([path.join(home, DATA, 'forza4'), false]);
  expect(['--name1 ANNA --p2 easy', '--p1 easy --name2 Anna', `${jsonFiles(anna)[0]}`].map(savedBy)).toEqual([
    anna,
    anna,
    anna,
  ]);
  expect(['--name1 Anna --name2 Zia', '--name1 Zia --p2 easy'].map(savedBy)).toEqual([first, first]);
  expect(savedBy('--name1 Niccolò --p2 easy --profile Anna')).toBe(anna);
});

test('two profiles play at once in two terminals', async () => {
  const home = family();
  const panes = await Promise.all(
    ['Anna', 'Niccolò'].map((name) =>
      new Pane(home).launch(`forza4 play --plain --p2 1000 --first 1 --profile ${name}`),
    ),
  );
  for (const pane of panes) await pane.see(/^rated/m);
  for (const pane of panes) pane.send('3\nresign\n');
  for (const pane of panes) await pane.see(/Your rating: 880 \(-120\), provisional/);
  expect(
    ['Anna', 'Niccolò', 'Player 1'].map(
      (name) => run(['forza4', 'stats', '--json', '--profile', name], { home }).objects()[0].rating,
    ),
  ).toEqual([880, 880, 1000]);
});

test('in line mode, help in a lost position is given with a notice of what it costs', async () => {
  const home = scratch();
  fs.writeFileSync(path.join(home, 'a.json'), formatDocument(forza4Match('636224', [ANNA, CPU])));
  const pane = await new Pane(home).launch('forza4 play a.json --plain');
  await pane.see(/^rated/m);
  pane.send('hint\n');
  await pane.see(/counts as a loss[^]*Hint: /);
  expect(stats(home).ratingHistory).toMatchObject([{ left: true }]);
});

test('removing asks first or needs --force, and takes nothing of anyone else', async () => {
  const home = family(oldHome());
  run('forza4 play --profile Anna', { home, input: '1\nsave' });
  fs.mkdirSync(path.join(home, DATA, 'club'));
  fs.writeFileSync(path.join(home, DATA, 'club/club.json'), '{}');
  expect(run('forza4 profiles remove Zoë', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(run('forza4 profiles remove Niccolò', { home }).status).toBe(0);
  const pane = await new Pane(home).launch('forza4 profiles remove zoë');
  await pane.see(/yes or no/);
  pane.send('yes\n');
  await pane.see(/^Anna \(current\)/m);
  expect(
    Object.keys(contents(home))
      .map((file) => path.basename(file))
      .sort(),
  ).toEqual([expect.stringMatching(/^\d/), 'club.json', 'profiles.json']);
  expect(run('forza4 profiles remove Anna --force', { home }).stderr).toContain('The only profile');
});

test('a damaged list is named and left alone, and nobody is taken for someone else', () => {
  const home = family();
  fs.writeFileSync(
    path.join(home, DATA, 'profiles.json'),
    '{"version": 1, "profiles": [{"id": "../x", "name": "A"}]}',
  );
  for (const line of ['stats', 'profiles add Zia'])
    expect(run(`forza4 ${line}`, { home })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/profiles.json: field "profiles\[0\].id"/),
    });
  expect(run('forza4 --help', { home }).status).toBe(0);
});

describe('what an earlier release stored', () => {
  /** What depends on the day, or on the grid that the course now follows, is left out. */
  const earned = (all) => ({ ...all, course: {}, puzzles: { ...all.puzzles, due: expect.any(Array) } });

  test('is the first profile, with the ratings and statistics that it had', () => {
    const home = family(oldHome());
    expect(names(home)).toEqual(['Zoë', 'Anna', 'Niccolò']);
    for (const game of ['forza4', 'xtetris']) {
      expect(stats(home, '', game)).toMatchObject(earned(readJson(fixturePath(`home-3/${game}-stats.json`))));
      expect(stats(home, '--profile Anna', game)).toMatchObject({ rating: 1000, accuracy: [], people: [] });
    }
    const widthFor = (flags) => run(`forza4 ${flags} --json`, { home }).objects()[0].board[0].length;
    expect(
      ['play', 'puzzle daily', 'play --profile Anna', 'play --seed 1', 'show --moves 4'].map(widthFor),
    ).toEqual([7, 7, 6, 6, 6]);
  });

  test('is so too if it is only saves', () => {
    const home = scratch();
    fs.mkdirSync(path.join(home, DATA, 'forza4'), { recursive: true });
    fs.cpSync(fixturePath('record-1'), path.join(home, DATA, 'forza4'), { recursive: true });
    const before = stats(home);
    expect(before.puzzles.tried).toBeGreaterThan(0);
    expect(stats(family(home))).toEqual(before);
  });

  test('is not written by a command whose input is no terminal', () => {
    const home = oldHome();
    for (const game of ['forza4', 'xtetris'])
      for (const journal of ['results', 'reviews'])
        fs.rmSync(path.join(home, DATA, game, `${journal}.jsonl`));
    const before = contents(home);
    for (const line of [
      'forza4 stats',
      'xtetris scores',
      'forza4 play --p2 match',
      'forza4 puzzle mistakes',
      'forza4 profiles',
    ])
      expect(run(line, { home }).status).toBe(0);
    expect(contents(home)).toEqual(before);
  });

  test('is untouched by a kill at any point of adding a profile', async () => {
    const home = oldHome();
    const before = contents(home);
    const list = path.join(home, DATA, 'profiles.json');
    for (const number of range(8)) {
      const watcher = fs.watch(path.dirname(list));
      const adding = spawn(process.execPath, [entry('forza4'), 'profiles', 'add', `P${number}`], {
        env: environment(home),
      });
      const exit = once(adding, 'exit');
      // The first change in the folder is the lock, and the write follows within milliseconds.
      await once(watcher, 'change');
      await sleep(2 * number);
      adding.kill('SIGKILL');
      await exit;
      watcher.close();
      fs.rmSync(companionOf(list, 'lock'), { recursive: true, force: true });
      expect([names(home)[0], contents(home)]).toMatchObject(['Zoë', before]);
    }
  });
});
