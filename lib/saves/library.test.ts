import fs from 'node:fs';
import path from 'node:path';
import { range } from '../basics';
import { forza4Match } from '../dev/samples';
import { fixturePath, scratch } from '../dev/testing/fixtures';
import { until } from '../dev/testing/online';
import { forza4 } from '../forza4/game';
import { formatDocument } from './document';
import { Library } from './library';

/** A folder large enough to be indexed, and a count of the moves that listing it replays. */
function filled() {
  const play = jest.fn(forza4.play);
  const library = new Library({ ...forza4, play }, scratch(), 'en');
  const write = (name, content) => fs.writeFileSync(path.join(library.folder, name), content);
  for (const number of range(25)) write(`${number}.json`, formatDocument(forza4Match('123')));
  const entry = (name) => library.list().games.find(({ file }) => path.basename(file) === name);
  return { library, write, entry, play };
}

async function indexed(library) {
  const listed = library.list();
  await until(() => fs.existsSync(path.join(library.folder, 'index-3.cache')));
  return listed;
}

afterEach(() => jest.restoreAllMocks());

test('listing replays no game, and once there is an index reads no game file', async () => {
  const { library, play } = filled();
  const { games } = await indexed(library);
  const read = jest.spyOn(fs, 'readFileSync');
  expect([library.list().games, games.length]).toEqual([games, 25]);
  expect(read.mock.calls.map(([file]) => path.extname(String(file)))).toEqual(['.cache']);
  expect(play).not.toHaveBeenCalled();
});

test('two listings at once leave a whole index', async () => {
  const { library, play } = filled();
  const upkeep = [];
  const tracked = new Library({ ...forza4, play }, library.folder, 'en', {
    writes: true,
    track: (work) => upkeep.push(work),
  });
  tracked.list();
  tracked.list();
  await Promise.all(upkeep);
  const read = jest.spyOn(fs, 'readFileSync');
  expect(library.list().games).toHaveLength(25);
  expect(read.mock.calls.map(([file]) => path.extname(String(file)))).toEqual(['.cache']);
});

test('the index notices a file that was changed, copied in or removed', async () => {
  const { library, write, entry } = filled();
  await indexed(library);
  const { mtime } = fs.statSync(entry('0.json').file);
  write('0.json', formatDocument(forza4Match('1212121')));
  fs.utimesSync(entry('0.json').file, mtime, mtime);
  write('old.json', fs.readFileSync(fixturePath('v1/forza4-7x6-cpu.json')));
  fs.rmSync(entry('1.json').file);
  expect(['0.json', 'old.json', '1.json'].map(entry)).toMatchObject([
    { over: true, winner: 1 },
    { winner: 2 },
    undefined,
  ]);
});

test.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['cut off', (file) => fs.truncateSync(file, 100)],
  [
    'edited',
    (file) => fs.writeFileSync(file, String(fs.readFileSync(file)).replace('"played":3', '"played":9')),
  ],
])('an index that was %s changes nothing', async (_, spoil) => {
  const { library } = filled();
  const before = await indexed(library);
  spoil(path.join(library.folder, 'index-3.cache'));
  expect(library.list()).toEqual(before);
});

test('the moves outrank a summary that no longer fits them', async () => {
  const { write, entry, library } = filled();
  const document = JSON.parse(formatDocument(forza4Match('121212')));
  write('0.json', JSON.stringify({ ...document, moves: [...document.moves, '1'] }));
  write('1.json', JSON.stringify({ ...document, moves: ['9'] }));
  expect(entry('0.json')).toMatchObject({ over: true, winner: 1 });
  expect(library.list().damaged).toMatchObject([
    { cause: { en: expect.stringContaining('1.json: move 1 (9) is illegal') } },
  ]);
});

test("an old temporary file is removed, and a player's own files are not", async () => {
  const { library, write } = filled();
  const names = ['.0.json.tmp', '0.json.20261225', 'notes.txt'];
  for (const name of names) write(name, '');
  for (const name of names) fs.utimesSync(path.join(library.folder, name), 0, 0);
  library.list();
  await until(() => !fs.existsSync(path.join(library.folder, names[0])));
  expect(names.filter((name) => fs.existsSync(path.join(library.folder, name)))).toEqual(names.slice(1));
});
