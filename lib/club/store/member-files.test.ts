import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '../../basics';
import { ANNA, BRUNO, forza4Match } from '../../dev/samples';
import { scratch } from '../../dev/testing/fixtures';
import { Visitor } from '../../dev/testing/visitor';
import { forza4Program } from '../../forza4/program';
import { seenFrom } from '../../game';
import { resultLine } from '../../profile';
import { Database } from './database';
import { MemberFiles, profileFilesOf } from './member-files';
import { SCHEMA } from './schema';

const RESULTS = 'forza4/results.jsonl';
const WON = { ...forza4Match('1212121', [ANNA, BRUNO]), id: '7' };

let db: Database;
let folder: string;
beforeEach(() => {
  folder = scratch();
  db = new Database(path.join(folder, 'club.db'));
  db.exec(`PRAGMA foreign_keys = OFF; ${SCHEMA}`);
});
afterEach(() => {
  db.close();
  jest.restoreAllMocks();
});

const member = (id = 1) => new Visitor(forza4Program, profileFilesOf(db, { id, name: 'anna' }));
const paths = (table: string) =>
  db.all<{ path: string }>(`SELECT DISTINCT path FROM ${table} ORDER BY path`).map((row) => row.path);
const addResult = (line: string) =>
  db.run("INSERT INTO lines (member, path, line, game) VALUES (1, ?, ?, '7')", [RESULTS, line]);

/** Makes each write fail with SQLite's message for a full disk, until the returned function is called. */
function fillDisk(...tables: string[]) {
  for (const table of tables)
    db.exec(
      `CREATE TRIGGER full_${table} BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'disk is full'); END`,
    );
  return () => tables.forEach((table) => db.exec(`DROP TRIGGER full_${table}`));
}

test('a member plays, continues, changes a setting and reads statistics, and no file appears', async () => {
  const listings = () => [folder, '.'].map((place) => fs.readdirSync(place));
  const before = listings();
  await member().run('play --p2 easy --first 1', '4');
  const [save] = paths('files');
  expect(save).toMatch(/^forza4\/[\w-]+\.json$/);
  expect(member().screen().openMenu().text).toMatch(/Continue.*anna vs CPU.*2 moves/);
  const { last } = await member().run(`play ${path.normalize(save)}`, '4', 'resign');
  expect([last.moves.length, last.over]).toEqual([4, true]);
  await member()
    .context()
    .settings.change(() => ({ bell: false }));
  expect([1, 2].map((id) => member(id).context().settings.current.bell)).toEqual([false, true]);
  expect((await member().run('stats')).last.ratingHistory).toHaveLength(1);
  expect(member(2).context().library.list().games).toEqual([]);
  expect([paths('files'), paths('lines')]).toEqual([
    [save, 'settings.json'],
    [RESULTS, 'forza4/reviews.jsonl'],
  ]);
  expect(listings()).toEqual(before);
});

test.each(['package.json', 'settings.json', 'forza4/..', 'forza4/../package.json', 'forza4/none.json'])(
  '%s opens no real file',
  (file) => expect(member().run(`show ${file}`)).rejects.toThrow(/Files cannot be opened|no such file/),
);

test('two connections that play on in one save each keep their game, and a changed save is not deleted', async () => {
  await member().run('play', '4');
  const { library } = member().context();
  const [listed] = library.list().games;
  await member().run(`play ${listed.file}`, () => member().run(`play ${listed.file}`, '1'), '2', '2');
  expect(
    library
      .list()
      .games.map(({ played }) => played)
      .sort(),
  ).toEqual([2, 3]);
  await expect(library.remove(listed)).rejects.toThrow(/just changed/);
  await library.remove(library.list().games[0]);
  expect(paths('files')).toHaveLength(1);
});

test("two connections keep each other's settings", async () => {
  const [one, other] = [member().context(), member().context()];
  await Promise.all([
    one.settings.change(() => ({ bell: false })),
    other.settings.change(() => ({ mouse: false })),
  ]);
  expect(member().context().settings.current).toMatchObject({ bell: false, mouse: false });
});

test("the club's line for a game is the one that the record writes, and an open record follows the table", () => {
  const { results } = member().context().record;
  member(2)
    .context({ now: () => 5000 })
    .record.results.noteEnd(seenFrom(WON, [1]));
  expect(db.all('SELECT line FROM lines')).toEqual([{ line: resultLine(WON, 1, 5000) }]);
  expect(results.finished).toEqual([]);
  addResult(resultLine(WON, 1, 5000));
  expect(results.finished).toMatchObject([
    { id: '7', winner: 1, players: [{ kind: 'remote' }, { kind: 'human' }] },
  ]);
  db.run("DELETE FROM lines WHERE game = '7'");
  new MemberFiles(db, 1).cache.clear();
  expect(results.finished).toEqual([]);
});

test.each([[['files', 'lines']], [['lines']]])(
  'a game that ends while %j are full is told of, and counts once',
  async (tables) => {
    await member().run('play --p2 easy --first 1', '4');
    const [{ file }] = member().context().library.list().games;
    const free = fillDisk(...tables);
    const { stderr } = await member().run(`play ${file}`, 'resign');
    expect(stderr).toMatch(/results\.jsonl: The club.s disk is full/);
    const open = member().context().record.results;
    expect(open.finished).toHaveLength(2 - tables.length);
    free();
    await member().run(`play ${file}`, 'resign');
    for (const { finished, rating } of [open, member().context().record.results])
      expect([finished.length, rating.history.length]).toEqual([1, tables.length - 1]);
  },
);

test('a save or a setting that the disk does not take is refused', async () => {
  fillDisk('files');
  const { objects, stderr } = await member().run('play', '4', 'save');
  expect([stderr, objects.at(-1).error]).toEqual([
    expect.stringMatching(/Not saved.*disk is full/),
    expect.stringMatching(/disk is full/),
  ]);
  await expect(
    member()
      .context()
      .settings.change(() => ({ bell: false })),
  ).rejects.toThrow(Refusal);
});

test('loading lets other work run, and no later context parses a save or a line again', async () => {
  for (let count = 0; count < 25; count++)
    await member().context().library.slot().save(forza4Match('4'), { byHand: false });
  db.transaction(() => {
    for (let id = 0; id < 250; id++) addResult(resultLine({ ...WON, id: String(id) }, 0, id));
  });
  let hasTurned = false;
  setImmediate(() => (hasTurned = true));
  await member().context().profile.load();
  expect(hasTurned).toBe(true);
  const read = jest.spyOn(MemberFiles.prototype, 'read');
  const linesAfter = jest.spyOn(MemberFiles.prototype, 'linesAfter');
  const { entries } = member().context().record.results.journal;
  expect(linesAfter.mock.results.map(({ value }) => value)).toEqual([undefined]);
  expect(member().context().record.results.journal.entries).toBe(entries);
  expect([entries.length, member().context().library.list().games.length, paths('files').length]).toEqual([
    250, 25, 25,
  ]);
  expect(read).not.toHaveBeenCalled();
});
