import fs from 'node:fs';
import path from 'node:path';
import { TOWER } from '../../dev/samples';
import { run } from '../../dev/testing/commands';
import { expectFixture, fixturePath, scratch } from '../../dev/testing/fixtures';

const SAVE = fixturePath('legacy/save.txt');
const SOLO = fixturePath('v1/xtetris-solo.json');

test.each([
  ['forza4 sovle', 2, 'Unknown command "sovle". Did you mean solve?'],
  ['forza4 --bord 7x6', 2, 'Unknown option --bord. Did you mean --board?'],
  ['forza4 play --p2 perfct', 2, 'Did you mean perfect?'],
  ['forza4 solve --p1 easy', 2, '--p1 is an option of play'],
  ['forza4 --name1 Ugo --name2 Ugo', 2, 'The two names must differ'],
  ['forza4 show', 2, 'A file name is missing: show <FILE>'],
  ['forza4 play a b', 2, '"b" is one word too many'],
  ['forza4 --seed', 2, '--seed needs a value'],
  ['xtetris --pieces 1000', 2, '--pieces takes a whole number from 1 to 999, not "1000"'],
  ['xtetris --mode solo --p2 easy', 2, 'A solo game has no player 2'],
  ['xtetris --pieces 0 --lang it', 2, '--pieces accetta un numero intero'],
  [['forza4', SAVE, '--board', '7x6'], 2, '--board cannot change a saved game'],
  ['forza4 show missing.json', 1, 'missing.json: no such file or folder'],
  [['xtetris', 'show', SAVE], 1, 'opened by the command forza4'],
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

test('the shell completes commands and values', () => {
  expect(run('xtetris completion').stdout).toContain('xtetris --get-yargs-completions');
  expect(run('xtetris --get-yargs-completions xtetris sc').stdout).toContain('scores\n');
  expect(run('xtetris --get-yargs-completions xtetris play --p2 e').stdout).toBe('easy\nexpert\n');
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

test('replay prints every position when it has no terminal', () => {
  expect(
    run(['xtetris', 'replay', SOLO, '--json'])
      .objects()
      .map(({ moves }) => moves.length),
  ).toEqual([...Array(16).keys()]);
});

test('solve answers the good lines and names the bad ones', () => {
  const { status, stdout, stderr } = run('forza4 solve', { input: '121212 ignored\r\n7\n1212121\n26364\n' });
  expect([status, stdout]).toEqual([1, '121212 18\n26364 -18\n']);
  expect(stderr).toMatch(
    /^forza4: line 2: There is no column 7.*\nforza4: line 3: the game is already won\n$/,
  );
  expect(run('forza4 solve --columns --threads 2', { input: '1111111253545\n' }).stdout).toMatch(
    /^1111111253545 x( -?\d+){5}\n$/,
  );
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
