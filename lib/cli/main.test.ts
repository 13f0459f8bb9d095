import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { TOWER } from '../dev/samples';
import { entry, environment, run } from '../dev/testing/commands';
import { expectFixture, fixturePath, scratch } from '../dev/testing/fixtures';

const SAVE = fixturePath('legacy/save.txt');
const SOLO = fixturePath('v1/xtetris-solo.json');

test.each([
  ['forza4 sovle', 2, 'Unknown command. Did you mean solve?'],
  ['forza4 help sovle --lang it', 2, 'Forse intendevi solve?'],
  ['forza4 --bord 7x6', 2, 'Unknown option --bord'],
  ['forza4 play --p2 perfct', 2, '--p2 takes human, easy'],
  ['forza4 solve --p1 easy', 2, 'p1 (see forza4 solve --help)'],
  ['forza4 --_ x', 2, 'Unknown option --_'],
  ['forza4 --isPrototypeOf x', 2, 'Unknown option --isPrototypeOf'],
  ['forza4 --help=foo', 2, '--help takes no value'],
  ['forza4 --json=maybe', 2, '--json takes no value'],
  ['forza4 convert in', 2, 'OUT is missing'],
  ['forza4 show --moves 4459', 2, 'move 4 (9) is illegal'],
  [['forza4', 'show', SAVE, '--moves', '44'], 2, 'not both'],
  ['forza4 puzzle 2031-02-30', 2, 'A date is a real day'],
  ['forza4 puzzle daily --level 2', 2, '--level cannot change'],
  ['xtetris --first-to 3', 2, 'A solo game has no player 2'],
  ['forza4 completion fish', 2, 'for bash and zsh'],
  ['forza4 --name1 Ugo --name2 Ugo', 2, 'The two names must differ'],
  ['forza4 show', 2, 'A file name is missing'],
  ['forza4 play a b', 2, 'Extra word: b'],
  ['forza4 --seed', 2, '--seed needs a value'],
  ['xtetris --pieces 1000', 2, '--pieces takes a whole number from 1 to 999, not "1000"'],
  ['xtetris --mode solo --p2 easy', 2, 'A solo game has no player 2'],
  ['xtetris --pieces 0 --lang it', 2, '--pieces accetta un numero intero'],
  [['forza4', SAVE, '--board', '7x6'], 2, '--board cannot change a saved game'],
  ['forza4 show missing.json', 1, 'missing.json: no such file or folder'],
  [['xtetris', 'show', SAVE], 1, 'not a saved game of xtetris'],
  [['forza4', 'play', SOLO], 1, 'opened by the command xtetris'],
])('%s exits %i with one line', (command, wanted, message) => {
  const { status, stdout, stderr } = run(command);
  expect([status, stdout, stderr.split('\n')]).toEqual([wanted, '', [expect.stringContaining(message), '']]);
});

test.each([
  ['forza4', 'en'],
  ['xtetris', 'it'],
])('%s --help in %s', (game, language) => {
  expectFixture(`transcripts/${game}-help-${language}.txt`, run(`${game} --help --lang ${language}`).stdout);
});

test.each([
  [{ LANG: 'it_IT.UTF-8' }, 'Tocca a'],
  [{ LANG: 'it_IT.UTF-8', LC_MESSAGES: 'de_DE.UTF-8' }, 'to move'],
  [{ LC_MESSAGES: 'en_GB.UTF-8', LC_ALL: 'it_CH.UTF-8' }, 'Tocca a'],
])('the language follows %j', (env, words) =>
  expect(run(['forza4', 'show', SAVE], { env }).stdout).toContain(words),
);

test('help takes the name of a command', () => {
  expect(run('forza4 help solve').stdout).toBe(run('forza4 solve --help').stdout);
  expect(run('forza4 help solve').stdout).toContain('--no-book');
});

test.each([
  [['forza4', 'show', '--moves', '4, 4 5 3', '--board', '7x6'], { moves: ['4', '4', '5', '3'], turn: 1 }],
  [['forza4', 'play', '--moves', '445', '--first', '2'], { moves: ['4', '4', '5'], turn: 1 }],
  [
    ['xtetris', 'show', '--moves', 't 2 4;I 0 1;', '--mode', 'versus'],
    { moves: ['T 2 4', 'I 0 1'], scores: [0, 0] },
  ],
  [
    ['xtetris', 'show', '--moves', 'T,2,4, I 0 1 O0 9', '--pieces', '1'],
    { moves: ['T 2 4', 'I 0 1', 'O 0 9'] },
  ],
])('%j takes a game as moves', (words, state) =>
  expect(run([...words, '--json']).objects()).toMatchObject([state]),
);

test('a deleted current folder stops neither the CPU nor a hint', () => {
  const script = 'mkdir gone; cd gone; rmdir ../gone; echo hint | "$0" "$1" --json --p1 easy --first 1';
  const home = scratch();
  const { stdout } = spawnSync('bash', ['-c', script, process.execPath, entry('forza4')], {
    cwd: home,
    env: environment(home),
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/"moves":\["\d"\].*\n\{"hint":"\d"\}\n$/);
});

test('a relative XDG_DATA_HOME is ignored, and new folders and files are private', () => {
  const home = scratch();
  const { saved } = run('forza4 play --json', {
    input: 'save',
    home,
    env: { XDG_DATA_HOME: 'here' },
  }).objects()[1];
  expect(saved).toContain(path.join(home, '.local/share'));
  expect([saved, path.dirname(saved)].map((file) => fs.statSync(file).mode & 0o777)).toEqual([0o600, 0o700]);
});

test('ASCII mode does not respell a path', () => {
  expect(run('forza4 show città.json --ascii').stderr).toContain('città.json');
});

test('with a file, --p2 changes who plays on', () => {
  expect(run(['forza4', 'play', SAVE, '--p2', 'easy', '--json']).objects().at(-1)).toMatchObject({
    winner: 2,
  });
});

test('convert goes both ways, and replaces a file only by force', () => {
  const home = scratch();
  const convert = (...args) => run(['forza4', 'convert', ...args], { home });
  convert(SAVE, 'game.json');
  convert('game.json', 'back', '--to', 'legacy');
  expect(fs.readFileSync(path.join(home, 'back'))).toEqual(fs.readFileSync(SAVE));
  expect(convert(SAVE, 'back')).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(convert(SAVE, 'back', '--force').status).toBe(0);
  expect(fs.readFileSync(path.join(home, 'back'), 'utf8')).toContain('"game": "forza4"');
});

test('a finished game is exported with a notice', () => {
  const home = scratch();
  run('forza4 play --moves 1212121', { input: 'save won.json', home });
  expect(run('forza4 convert won.json save.txt', { home })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('it plays on'),
  });
});

test('a file may be called help', () => {
  const home = scratch();
  run(['forza4', 'convert', SAVE, 'help'], { home });
  expect(run('forza4 show help --json', { home }).objects()[0].moves).toHaveLength(31);
});

test('a win from a position that was handed over counts as helped', () => {
  const home = scratch();
  run('forza4 play --moves 121212 --p2 easy', { input: '1\nsave', home });
  expect(run('forza4 stats --json', { home }).objects()[0].levels[0]).toEqual({
    level: 'easy',
    won: 1,
    drawn: 0,
    lost: 0,
    helped: 1,
  });
});

test('replay prints every position when it has no terminal', () => {
  expect(
    run(['xtetris', 'replay', SOLO, '--json'])
      .objects()
      .map(({ moves }) => moves.length),
  ).toEqual([...Array(16).keys()]);
});

test('a text file is a game too, set up by the flags, and a fault names the file', () => {
  const home = scratch();
  fs.writeFileSync(path.join(home, '-game.txt'), Buffer.from('\ufeff1. g1 d1\r\n2. d2\r\n', 'utf16le'));
  const show = (flags) => run(`forza4 show --json ${flags} -- -game.txt`, { home });
  expect(show('--board 7x6').objects()).toMatchObject([{ moves: ['7', '4', '4'], turn: 2 }]);
  expect(show('--first 2')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/-game.txt: .*--board 7x6/),
  });
});

// The flag imitates an x86 processor of before 2008.
(process.arch === 'x64' ? test : test.skip).each([
  'forza4 solve --threads 2',
  'forza4 analyze --moves 44',
  'xtetris analyze --mode versus --moves T0,1',
])('without SSE4.1, %s names the cause in one line', (commandLine) => {
  const [game, ...words] = commandLine.split(' ');
  const options = { input: '44\n', env: environment(scratch()), encoding: 'utf8' };
  expect(spawnSync(process.execPath, ['--no-enable-sse4-1', entry(game), ...words], options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*lacks SSE4\.1.*\n$/),
  });
});

(process.platform === 'linux' ? test : test.skip)(
  'join keeps its invite out of the process list',
  async () => {
    const silent = net.createServer().listen(0, '127.0.0.1');
    await once(silent, 'listening');
    const invite = `127.0.0.1:${silent.address().port}/K7M0-1XQ4-ZZ9A`;
    const child = spawn(process.execPath, [entry('forza4'), 'join', invite], { env: environment(scratch()) });
    const [socket] = await once(silent, 'connection');
    const listed = fs.readFileSync(`/proc/${child.pid}/cmdline`, 'utf8');
    child.kill('SIGKILL');
    socket.destroy();
    silent.close();
    expect(listed.replaceAll('\0', '')).toBe('forza4 join');
  },
);

test('xtetris analyze marks the move that covers cells, and says that its loss is an estimate', () => {
  const words = ['xtetris', 'analyze', '--pieces', '2', '--moves', 'I 1 2;I 0 1'];
  expect(run([...words, '--json']).objects()[1]).toMatchObject({
    number: 2,
    player: 1,
    move: 'I 0 1',
    best: expect.any(String),
    reason: expect.any(String),
  });
  expect(run(words).stdout).toContain('estimate');
});

test('analyze judges every move', () => {
  expectFixture('transcripts/analyze.txt', run(['forza4', 'analyze', SAVE]).stdout);
  const remarks = run(['forza4', 'analyze', SAVE, '--json']).objects();
  expect(remarks[0]).toMatchObject({
    number: 1,
    move: '3',
    score: 0,
    best: ['2', '5'],
    verdict: 'threw-win',
  });
});

test('scores lists the solo games that were kept', () => {
  const home = scratch();
  expect(run('xtetris scores', { home }).stdout).toContain('No scores yet');
  run('xtetris play --name1 Ugo', { input: [...TOWER, 'undo', 'redo', 'O 0 4!', 'save'].join('\n'), home });
  expect(run('xtetris scores', { home }).stdout).toMatch(
    /maximum 168\n 1 +Ugo +0 \/ 168 +[\d-]{10} +undo +◄ newest/,
  );
});

test('scores tells a folder that it cannot read from an empty one', () => {
  const home = scratch();
  fs.mkdirSync(path.join(home, '.local/share/forza4-xtetris'), { recursive: true });
  fs.symlinkSync('xtetris', path.join(home, '.local/share/forza4-xtetris/xtetris'));
  expect(run('xtetris scores', { home })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('go round in a circle'),
  });
});
