import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../basics';
import { forza4Match as sample } from '../dev/samples';
import { jsonFiles, readJson, scratch } from '../dev/testing/fixtures';
import { forza4 } from '../forza4/game';
import { writtenMoves } from '../game';
import { companionOf, readBytes } from '../storage';
import { parseDocument, replayDocument } from './document';
import { Library } from './library';

const forza4Match = (digits) => ({ ...sample(digits), id: 'one' });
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

test('each game keeps to its own file', async () => {
  const library = newLibrary();
  const [first, second] = [library.slot(), library.slot()];
  await first.save(forza4Match('1'), AUTO);
  await second.save(forza4Match('2'), AUTO);
  await first.save(forza4Match('11'), AUTO);
  expect(stored(library)).toEqual(['11', '2']);
});

test('two terminals that continue one game both keep theirs', async () => {
  const library = newLibrary();
  await library.slot().save(forza4Match('1'), AUTO);
  const [left, right] = [reopen(library), reopen(library)];
  await left.save(forza4Match('12'), AUTO);
  await right.save(forza4Match('13'), AUTO);
  await left.save(forza4Match('122'), AUTO);
  await right.save(forza4Match('133'), AUTO);
  expect(stored(library)).toEqual(['122', '133']);
});

test('what a killed process left neither forks the game nor stays', async () => {
  const library = newLibrary();
  const file = await library.slot().save(forza4Match('1'), AUTO);
  fs.mkdirSync(companionOf(file, 'lock'));
  fs.utimesSync(companionOf(file, 'lock'), 0, 0);
  fs.writeFileSync(companionOf(file, 'tmp'), '{');
  expect(await reopen(library).save(forza4Match('12'), AUTO)).toBe(file);
  expect(fs.readdirSync(library.folder)).toHaveLength(1);
});

test('a finished game outlasts an undo, and a redo does not double it', async () => {
  const library = newLibrary();
  await library.slot().save(forza4Match('1212121'), AUTO);
  const slot = reopen(library);
  await slot.save(forza4Match('121212'), AUTO);
  expect(stored(library)).toEqual(['121212', '1212121']);
  await slot.save(forza4Match('1212121'), AUTO);
  expect(stored(library)).toEqual(['1212121']);
});

test('a finished game that is hosted again keeps its new port', async () => {
  const library = newLibrary();
  const ticket = { role: 'host', address: '', port: 1, code: 'X' };
  const file = await library.slot().save(forza4Match('1212121'), { ...AUTO, ticket });
  await reopen(library).save(forza4Match('1212121'), { ...AUTO, ticket: { ...ticket, port: 2 } });
  expect([jsonFiles(library.folder), readJson(file).ticket.port]).toEqual([[file], 2]);
});

test('a file that cannot be renamed over, as on Windows while it is open, is still saved', async () => {
  const library = newLibrary();
  const slot = library.slot();
  await slot.save(forza4Match('1'), AUTO);
  const rename = jest
    .spyOn(fs.promises, 'rename')
    .mockRejectedValue(Object.assign(new Error(), { code: 'EPERM' }));
  await slot.save(forza4Match('12'), AUTO).finally(() => rename.mockRestore());
  expect([stored(library), fs.readdirSync(library.folder).length]).toEqual([['12'], 1]);
});

test('a folder with a limit takes no game past it, but goes on saving those that it has', async () => {
  const library = new Library(forza4, scratch(), 'en', { capacity: 1 });
  const slot = library.slot();
  await slot.save(forza4Match('1'), AUTO);
  await expect(library.slot().save(forza4Match('2'), AUTO)).rejects.toThrow('1 saved games already');
  await slot.save(forza4Match('12'), AUTO);
  expect(stored(library)).toEqual(['12']);
});

describe('reverting', () => {
  test('drops a new game', async () => {
    const library = newLibrary();
    const slot = library.slot();
    await slot.save(forza4Match('1'), AUTO);
    await slot.revert();
    expect(stored(library)).toEqual([]);
  });

  test('restores an opened game byte for byte', async () => {
    const library = newLibrary();
    const file = await library.slot().save(forza4Match('1'), AUTO);
    const [before, slot] = [fs.readFileSync(file), reopen(library)];
    await slot.save(forza4Match('12'), AUTO);
    await slot.revert();
    expect(fs.readFileSync(file)).toEqual(before);
  });

  test.each([
    ['12', true],
    ['1212121', false],
  ])('goes back to a save by hand or a finished game: %s', async (moves, byHand) => {
    const library = newLibrary();
    const slot = library.slot();
    await slot.save(forza4Match(moves), { byHand });
    await slot.save(forza4Match('121'), AUTO);
    await slot.revert();
    expect(stored(library)).toEqual([moves]);
  });

  test('in three terminals leaves the one game that they opened', async () => {
    const library = newLibrary();
    await library.slot().save(forza4Match('1'), AUTO);
    const slots = [reopen(library), reopen(library), reopen(library)];
    await Promise.all(slots.map((slot, index) => slot.save(forza4Match(`1${index + 1}`), AUTO)));
    await Promise.all(slots.map((slot) => slot.revert()));
    expect(stored(library)).toEqual(['1']);
  });

  test("never removes another terminal's moves", async () => {
    const library = newLibrary();
    const slot = library.slot();
    await slot.save(forza4Match('1'), AUTO);
    await reopen(library).save(forza4Match('12'), AUTO);
    await slot.revert();
    expect(stored(library)).toEqual(['12']);
  });
});

test('a damaged file is reported, stays, and hides no other game', async () => {
  const library = newLibrary();
  await library.slot().save(forza4Match('1'), AUTO);
  fs.writeFileSync(path.join(library.folder, 'bad.json'), '{"format":');
  expect(stored(library)).toEqual(['1', 'bad.json: the JSON is broken or cut off']);
  expect(jsonFiles(library.folder)).toHaveLength(2);
});

test('a file over 1 MiB, a folder and one that never ends are refused', async () => {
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
  const rules = { id: 'forza4', levels: [], ratings: {}, ...require(${JSON.stringify(require.resolve('#dist/lib/forza4/rules.js'))}) };
  const file = ${JSON.stringify(jsonFiles(folder)[0])};
  const bytes = require('node:fs').readFileSync(file);
  const game = { file, bytes, match: replayDocument(rules, JSON.parse(bytes), 'en') };
  const slot = new Slot(${JSON.stringify(folder)}, game);
  const save = (name) => slot.save({ ...game.match, players: game.match.players.with(0, { name, kind: 'human' }) }, {});
  ${action}`;

test('a write that runs out of room fails and keeps the old save', async () => {
  const library = newLibrary();
  await library.slot().save(forza4Match('123'), AUTO);
  const program = saver(library.folder, `save('x'.repeat(5000))`);
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$0" -e "$1"', process.execPath, program], {
    encoding: 'utf8',
  });
  expect(stderr).toContain('the file would be too large');
  expect(stored(library)).toEqual(['123']);
  expect(fs.readdirSync(library.folder)).toHaveLength(1);
});

test('a process killed while it saves, 20 times, always leaves a whole save', async () => {
  const random = seededRandom(1);
  const killOne = async () => {
    const library = newLibrary();
    await library.slot().save(forza4Match('123'), AUTO);
    const program = saver(
      library.folder,
      `save('x').then(async () => { console.log(); for (let n = 1; ; n++) await save('x'.repeat(n % 2 ? 200000 : n)); })`,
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
  while (caughtWriting.length < 20) caughtWriting.push(...(await Promise.all([killOne(), killOne()])));
  // A leftover lock or temporary file shows that the kill came in the middle of a save.
  expect(caughtWriting).toContain(true);
}, 240_000);
