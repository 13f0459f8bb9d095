import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { entry, environment, run } from '../../dev/testing/commands';
import { scratch } from '../../dev/testing/fixtures';

const solve = (flags, lines) => run(`forza4 solve ${flags}`.trim(), { input: `${lines.join('\r\n')}\r\n` });
const gamesIn = ({ stdout }) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split(' ')[0]);
const start = (...flags) =>
  spawn(process.execPath, [entry('forza4'), 'solve', ...flags], { env: environment(scratch()) });

test('the good lines are answered, and the bad ones named', () => {
  const lines = ['121212 a remark', '7', '1212121', '2534,3', '26364 4', '4'.repeat(70_000), '26364'];
  const { status, stdout, stderr } = solve('', lines);
  expect([status, stdout]).toEqual([1, '121212 18\n26364 -18\n']);
  expect(stderr.trimEnd().split('\n')).toEqual(
    [
      /^forza4: line 2: There is no column 7.*--board 7x6$/,
      /line 3: the game is already won/,
      /line 4: "2534,3" may be a game and its score/,
      /line 5: 26364 scores -18.*write 263644$/,
      /line 6: A line is longer than 65536/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('numbers that may be moves count as scores only if they are the right ones', () => {
  const lines = ['7 2', '4 4', '  4453', '4 4 5 3 2 1 1 2', '4453 -7', ' 1', ' 4', ''];
  expect(gamesIn(solve('--board 7x6', lines))).toEqual(['7', '44', '4453', '44532112', '4453', '', '4', '']);
});

test('output can be fed back in, with or without --columns', () => {
  const games = ['', '1', '25', '2516', '1111111253545'];
  const [single, byColumn] = ['', '--columns'].map((flags) => solve(flags, games).stdout);
  expect(byColumn).toMatch(/^1111111253545 x( -?\d+){5}$/m);
  expect(run('forza4 solve', { input: single + byColumn }).stdout).toBe(single + single);
});

test('--likely gives the chance of each column, which depends on the rating', () => {
  const [weak, strong] = [400, 1500].map((rating) =>
    JSON.parse(solve(`--board 7x6 --json --likely ${rating}`, ['111111 a remark']).stdout),
  );
  expect(weak).toEqual({ moves: '111111', board: '7x6', likely: expect.any(Array) });
  expect(weak.likely.reduce((total, chance) => total + chance)).toBeCloseTo(1, 9);
  expect(weak.likely.map(Math.sign)).toEqual([0, 1, 1, 1, 1, 1, 1]);
  expect(strong.likely[3]).toBeGreaterThan(weak.likely[3] + 0.2);
});

test('--likely prints x for a full column, and refuses a game that is over', () => {
  const drawn = '434344335436436663426222266221111111555555';
  const { status, stdout, stderr } = solve('--likely 1500', ['111111126262', drawn]);
  expect([status, stdout]).toEqual([1, '111111126262 x 1.000 0.000 0.000 0.000 0.000\n']);
  expect(stderr).toMatch(/^forza4: line 2: .*over/);
});

test.each(['--likely 399', '--likely 2001', '--likely hard', '--likely 1000 --columns'])(
  '%s is a wrong use',
  (flags) => expect(solve(flags, ['4'])).toMatchObject({ status: 2, stdout: '' }),
);

test('a link that changes the grid says so', () => {
  expect(solve('', ['https://example.org/?pos=7'])).toMatchObject({
    status: 0,
    stdout: '7 2\n',
    stderr: 'forza4: line 1: read on the 7x6 grid\n',
  });
});

test.each(['1', '2'])('with %s threads, an answer does not wait for more input', async (threads) => {
  const child = start('--threads', threads);
  child.stdin.write(Buffer.from('\ufeff121212\r\n', 'utf16le'));
  expect(String(await once(child.stdout, 'data'))).toBe('121212 18\n');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a slow reader gets every error line', async () => {
  const child = start();
  child.stdin.end('x\n'.repeat(5000));
  await once(child.stderr, 'readable');
  await sleep(500);
  expect((await text(child.stderr)).split('\n')).toHaveLength(5001);
});

// Only Linux enforces a limit on address space.
(process.platform === 'linux' ? test : test.skip).each(['solve', 'solve --threads 8', '--json'])(
  'forza4 %s says when the solver has no memory',
  (words) => {
    const script = `ulimit -v 4000000; printf 'hint\\n44\\n' | "$0" "$1" ${words} 2>&1`;
    const { stdout } = spawnSync('bash', ['-c', script, process.execPath, entry('forza4')], {
      env: environment(scratch()),
      encoding: 'utf8',
    });
    expect(stdout).toContain('There is not enough memory');
  },
);
