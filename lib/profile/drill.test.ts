import fs from 'node:fs';
import path from 'node:path';
import { forza4Match } from '../dev/samples';
import { Simulator } from '../dev/simulator';
import { scratch } from '../dev/testing/fixtures';
import { forza4Program } from '../forza4/program';

let folder;
beforeEach(() => (folder = scratch()));

const contextOn = (day: number, hour = 12) =>
  new Simulator(forza4Program, { folder, date: new Date(2026, 0, day, hour) }).app.context;
const on = (day: number, hour?: number) => contextOn(day, hour).record.drill;
const MISSED = forza4Match('1234');

test('a position comes back at growing intervals, and at last no more', () => {
  let [day, days] = [1, on(1, 23).note(MISSED, false)];
  const intervals = [];
  while (days) {
    intervals.push(days);
    day += days;
    expect([on(day - 1, 23).due.length, on(day, 0).due.length]).toEqual([0, 1]);
    days = on(day).note(MISSED, true);
  }
  expect(intervals).toEqual([1, 3, 7, 21, 60]);
  expect(on(day + 1000).due).toEqual([]);
});

test('an early right answer changes nothing, and a wrong one starts again', () => {
  on(1).note(MISSED, false);
  on(2).note(MISSED, true);
  expect(on(3).note(MISSED, true)).toBeUndefined();
  expect(on(5).due).toHaveLength(1);
  expect(on(5).note(MISSED, false)).toBe(1);
});

test('a mirror and another order of moves are the same position', () => {
  on(1).note(MISSED, false);
  on(1).note(forza4Match('3412'), false);
  expect(on(2).due).toHaveLength(1);
  on(2).note(forza4Match('6543'), true);
  expect(on(2).due).toEqual([]);
});

test('a calendar that jumps neither hides a position nor skips a step', () => {
  on(1).note(MISSED, false);
  expect(on(5000).note(MISSED, true)).toBe(3);
  expect(on(3).due).toHaveLength(1);
  expect(on(3).note(MISSED, true)).toBe(7);
  expect([on(9).due.length, on(10).due.length]).toEqual([0, 1]);
});

test('a line that was edited into nonsense is not due', () => {
  on(1).note(MISSED, false);
  const file = path.join(contextOn(1).library.folder, 'drill.jsonl');
  const line = JSON.parse(fs.readFileSync(file, 'utf8'));
  const edits = [{ key: 'a' }, { key: 'b', moves: ['9'] }, { key: 'c', setup: { board: '2x2', first: 1 } }];
  fs.appendFileSync(file, edits.map((edit) => `\n${JSON.stringify({ ...line, ...edit })}`).join(''));
  expect(on(2).due.map(({ moves }) => moves)).toEqual([MISSED.moves]);
});
