import { ANNA, BRUNO, FOUR_ROWS_READY, TOWER, xtetrisMatch } from '../../dev/samples';
import { summarize } from '../../saves';
import { scoreTables } from './scores';

const LOST = [...TOWER, 'O 0 4'];
const TWELVE = [...FOUR_ROWS_READY, 'I 1 10', ...LOST];
const newestFirst = (...matches) =>
  matches.map((match, age) => ({
    ...match,
    ...summarize(match),
    at: new Date(2026, 0, 30 - age).toISOString(),
  }));

test('each stock size has its own table', () => {
  const tables = scoreTables(
    newestFirst(
      { ...xtetrisMatch(LOST, [BRUNO]), assists: ['hint'] },
      xtetrisMatch(TWELVE),
      xtetrisMatch(LOST, [ANNA], 10),
    ),
  );
  expect(tables).toMatchObject([
    { pieces: 10, maximum: 84, scores: [{ score: 0, newest: false }] },
    {
      pieces: 20,
      maximum: 168,
      scores: [
        { rank: 1, name: 'Anna', score: 12, hint: false, newest: false },
        { rank: 2, name: 'Bruno', score: 0, hint: true, undo: false, newest: true },
      ],
    },
  ]);
});

test('the newest game is listed even below the best ten', () => {
  const [{ scores }] = scoreTables(
    newestFirst(xtetrisMatch(LOST), ...Array.from({ length: 12 }, () => xtetrisMatch(TWELVE))),
  );
  expect(scores.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13]);
});
