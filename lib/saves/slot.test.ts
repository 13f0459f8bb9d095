import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writtenMoves } from '../game/match';
import { seededRandom } from '../basics/random';
import { forza4Match } from '../dev/samples';
import { jsonFiles, scratch } from '../dev/testing/fixtures';
import { forza4 } from '../forza4/game';
import { parseDocument, replayDocument } from './document';
import { readBytes } from '../storage/files';
import { Library } from './library';

const AUTO = { byHand: false };
const newLibrary = () => new Library(forza4, scratch(), 'en');
function originOf(file) {
  const bytes = fs.readFileSync(file);
  return { file, bytes, match: replayDocument(forza4, parseDocument(forza4, String(bytes)), 'en') };
}

function stored(library) {
  const { games, damaged } = library.list();
  return [
    ...games.map(({ file }) => writtenMoves(originOf(file).match).join('')),
    ...damaged.map(({ cause }) => cause.en),
  ].sort();
}

const reopen = (library) => library.slot(originOf(library.list().games[0].file));

test('each game keeps to its own file', () => {
  const library = newLibrary();
  const [first, second] = [library.slot(), library.slot()];
  first.save(forza4Match('1'), AUTO);
  second.save(forza4Match('2'), AUTO);
  first.save(forza4Match('11'), AUTO);
  expect(stored(library)).toEqual(['11', '2']);
});

test('two terminals that continue one game both keep theirs', () => {
  const library = newLibrary();
  library.slot().save(forza4Match('1'), AUTO);
  const [left, right] = [reopen(library), reopen(library)];
  left.save(forza4Match('12'), AUTO);
  right.save(forza4Match('13'), AUTO);
  left.save(forza4Match('122'), AUTO);
  right.save(forza4Match('133'), AUTO);
  expect(stored(library)).toEqual(['122', '133']);
});

test('the lock of a killed process neither forks the game nor stays', () => {
  const library = newLibrary();
  const file = library.slot().save(forza4Match('1'), AUTO);
  fs.writeFileSync(`${file}.lock`, String(spawnSync('true').pid));
  expect(reopen(library).save(forza4Match('12'), AUTO)).toBe(file);
  expect(fs.readdirSync(library.folder)).toHaveLength(1);
});

test('a finished game outlasts an undo, and a redo does not double it', () => {
  const library = newLibrary();
  library.slot().save(forza4Match('1212121'), AUTO);
  const slot = reopen(library);
  slot.save(forza4Match('121212'), AUTO);
  expect(stored(library)).toEqual(['121212', '1212121']);
  slot.save(forza4Match('1212121'), AUTO);
  expect(stored(library)).toEqual(['1212121']);
});

describe('reverting', () => {
  test('drops a new game', () => {
    const library = newLibrary();
    const slot = library.slot();
    slot.save(forza4Match('1'), AUTO);
    slot.revert();
    expect(stored(library)).toEqual([]);
  });

  test('restores an opened game byte for byte', () => {
    const library = newLibrary();
    const file = library.slot().save(forza4Match('1'), AUTO);
    const [before, slot] = [fs.readFileSync(file), reopen(library)];
    slot.save(forza4Match('12'), AUTO);
    slot.revert();
    expect(fs.readFileSync(file)).toEqual(before);
  });

  test.each([
    ['12', true],
    ['1212121', false],
  ])('goes back to a save by hand or a finished game: %s', (moves, byHand) => {
    const library = newLibrary();
    const slot = library.slot();
    slot.save(forza4Match(moves), { byHand });
    slot.save(forza4Match('121'), AUTO);
    slot.revert();
    expect(stored(library)).toEqual([moves]);
  });

  test('in three terminals leaves the one game that they opened', () => {
    const library = newLibrary();
    library.slot().save(forza4Match('1'), AUTO);
    const slots = [reopen(library), reopen(library), reopen(library)];
    slots.forEach((slot, index) => slot.save(forza4Match(`1${index + 1}`), AUTO));
    slots.forEach((slot) => slot.revert());
    expect(stored(library)).toEqual(['1']);
  });

  test("never removes another terminal's moves", () => {
    const library = newLibrary();
    const slot = library.slot();
    slot.save(forza4Match('1'), AUTO);
    reopen(library).save(forza4Match('12'), AUTO);
    slot.revert();
    expect(stored(library)).toEqual(['12']);
  });
});

test('a damaged file is reported, stays, and hides no other game', () => {
  const library = newLibrary();
  library.slot().save(forza4Match('1'), AUTO);
  fs.writeFileSync(path.join(library.folder, 'bad.json'), '{"format":');
  expect(stored(library)).toEqual(['1', 'bad.json: the JSON is broken or cut off']);
  expect(jsonFiles(library.folder)).toHaveLength(2);
});

test('a file over 1 MiB, a folder and one that never ends are refused', () => {
  const big = path.join(scratch(), 'big');
  fs.writeFileSync(big, Buffer.alloc(2 ** 20 + 1));
  expect(() => readBytes(big)).toThrow('larger than 1 MiB');
  expect(() => readBytes(path.dirname(big))).toThrow('it is a folder');
  expect(() => readBytes('/dev/zero')).toThrow('not a regular file');
});

/** A program that continues the newest game in `folder`, with `save(name)` to store it under another name. */
const saver = (folder, action) => `
  const { Slot } = require(${JSON.stringify(require.resolve('#dist/lib/saves/slot.js'))});
  const { replayDocument } = require(${JSON.stringify(require.resolve('#dist/lib/saves/document.js'))});
  const rules = { id: 'forza4', ...require(${JSON.stringify(require.resolve('#dist/lib/forza4/rules.js'))}) };
  const file = ${JSON.stringify(jsonFiles(folder)[0])};
  const bytes = require('node:fs').readFileSync(file);
  const game = { file, bytes, match: replayDocument(rules, JSON.parse(bytes), 'en') };
  const slot = new Slot(${JSON.stringify(folder)}, game);
  const save = (name) => slot.save({ ...game.match, players: game.match.players.with(0, { name, kind: 'human' }) }, {});
  ${action}`;

test('a write that runs out of room fails and keeps the old save', () => {
  const library = newLibrary();
  library.slot().save(forza4Match('123'), AUTO);
  const program = saver(library.folder, `save('x'.repeat(5000))`);
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$0" -e "$1"', process.execPath, program], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('the file would be too large');
  expect(stored(library)).toEqual(['123']);
  expect(fs.readdirSync(library.folder)).toHaveLength(1);
});

test('a process killed while it saves, 60 times, always leaves a whole save', async () => {
  const random = seededRandom(1);
  const killOne = async () => {
    const library = newLibrary();
    library.slot().save(forza4Match('123'), AUTO);
    const program = saver(
      library.folder,
      `save('x'); console.log(); for (let n = 1; ; n++) save('x'.repeat(n % 2 ? 200000 : n));`,
    );
    const child = spawn(process.execPath, ['-e', program], { env: {}, stdio: ['ignore', 'pipe', 'inherit'] });
    await once(child.stdout, 'data');
    await sleep(12 * random());
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(stored(library)).toEqual(['123']);
    return fs.readdirSync(library.folder).length > 1;
  };
  const caughtWriting = [];
  while (caughtWriting.length < 60) caughtWriting.push(...(await Promise.all([killOne(), killOne()])));
  // A leftover lock or temporary file shows that the kill came in the middle of a save.
  expect(caughtWriting).toContain(true);
}, 240_000);
