import fs from 'node:fs';
import { attempt, range } from '../../basics';
import { disk } from '../../dev/testing/club-in-process';
import { scratch } from '../../dev/testing/fixtures';
import { Database } from './database';

function open(file = `${scratch()}/test.db`) {
  const db = new Database(file);
  db.exec('CREATE TABLE IF NOT EXISTS rows (bytes BLOB)');
  const add = (count) => range(count).forEach(() => db.run('INSERT INTO rows VALUES (randomblob(100000))'));
  return { db, file, add, count: () => db.get('SELECT count(*) AS count FROM rows').count };
}

test('a transaction that throws or that the disk refuses stores nothing, and has no effects', () => {
  const { db, add, count } = open();
  const effect = jest.fn();
  const write = (then) => () => db.transaction(() => (add(1), db.afterCommit(effect), then()));
  expect(write(() => db.run('INSERT INTO rows (rowid) VALUES (1)'))).toThrow('UNIQUE');
  expect(write(() => (disk.room = 3))).toThrow('disk is full');
  disk.room = Infinity;
  write(() => expect(effect).not.toHaveBeenCalled())();
  expect([count(), effect.mock.calls.length]).toEqual([1, 1]);
  db.close();
});

test.each([Infinity, 2])(
  'a frozen file stays as it is, and with its log is a whole copy (room for %s writes)',
  (room) => {
    const { db, file, add } = open();
    add(3);
    disk.room = room;
    const thaw = db.freeze();
    disk.room = Infinity;
    const copy = `${scratch()}/copy.db`;
    fs.copyFileSync(file, copy);
    // More than the log usually holds.
    add(60);
    attempt(() => db.checkpoint());
    expect(fs.readFileSync(file).equals(fs.readFileSync(copy))).toBe(true);
    fs.copyFileSync(`${file}-wal`, `${copy}-wal`);
    const copied = open(copy);
    expect([copied.count(), copied.db.get('PRAGMA integrity_check')]).toEqual([
      63,
      { integrity_check: 'ok' },
    ]);
    thaw();
    add(1);
    expect(fs.statSync(file).size).toBeGreaterThan(6_000_000);
    for (const each of [db, copied.db]) each.close();
  },
);
