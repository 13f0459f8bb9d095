import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { schema } from '#dist/schemas/puzzles.js';
import { range } from '../basics';
import { scratch } from '../dev/testing/fixtures';
import { Journal } from '../storage';
import { progressOf } from './practice';

const TODAY = '2028-03-01';
const tried = (key, more = {}) => ({
  at: `${TODAY}T10:00:00Z`,
  key,
  level: 1,
  solved: true,
  helped: false,
  ...more,
});
const ratingOf = (...tries) => progressOf(tries, TODAY).rating;

test('the rating follows the first try alone, and a hint leaves it as it is', () => {
  const [clean, helped, failed] = [{}, { helped: true }, { solved: false }].map((more) =>
    ratingOf(tried('a', more)),
  );
  expect(clean).toBeGreaterThan(Math.max(helped, ratingOf()));
  expect(helped).toBe(ratingOf());
  expect(failed).toBeLessThan(Math.min(helped, ratingOf()));
  expect(ratingOf(tried('a', { solved: false }), tried('a'), tried('7:12'))).toBe(failed);
});

test('a player who solves up to level 3 is soon offered levels 3 and 4', () => {
  const tries = [];
  const offered = range(40).map((number) => {
    const { level } = progressOf(tries, TODAY);
    tries.push(tried(String(number), { level, solved: level <= 3 }));
    return level;
  });
  expect([offered[0], new Set(offered.slice(15))]).toEqual([1, new Set([3, 4])]);
});

test.each([
  [['2028-02-28', '2028-02-29', TODAY], 3],
  [['2028-02-28', '2028-02-29'], 2],
  [['2028-02-28', TODAY], 1],
  [['2028-02-28'], 0],
])('the days %j make a streak of %i', (days, streak) => {
  expect(
    progressOf(
      days.map((daily) => tried(daily, { daily })),
      TODAY,
    ).streak,
  ).toBe(streak);
});

test('a line that a crash cut off spoils no other, and stays in the file', () => {
  const file = path.join(scratch(), 'puzzles.jsonl');
  const journal = new Journal(file, schema, { writes: true });
  journal.append([tried('a')]);
  fs.appendFileSync(file, '\n{"version":1,"at":"20');
  journal.append([tried('b')]);
  expect([journal.entries, journal.unread]).toMatchObject([[{ key: 'a' }, { key: 'b' }], 1]);
});

test('two processes that write at once lose no entry', async () => {
  const file = path.join(scratch(), 'puzzles.jsonl');
  const program = `
    const { Journal } = require(${JSON.stringify(require.resolve('#dist/lib/storage/journal.js'))});
    for (let n = 0; n < 100; n++) new Journal(process.argv[1], undefined, { writes: true }).append([${JSON.stringify(tried('a'))}]);`;
  await Promise.all(range(2).map(() => once(spawn(process.execPath, ['-e', program, file]), 'exit')));
  expect(new Journal(file, schema, { writes: true }).entries).toHaveLength(200);
});
