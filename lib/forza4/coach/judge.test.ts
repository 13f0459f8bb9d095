import { judge, prospect } from './judge';

test('a score becomes a number of moves by the winner', () => {
  // After 121212 green wins with its fourth disc; after 27374 yellow cannot stop that disc.
  expect(prospect(18, 6)).toEqual({ result: 'win', moves: 1 });
  expect(prospect(-18, 5)).toEqual({ result: 'loss', moves: 1 });
  expect(prospect(1, 0)).toEqual({ result: 'win', moves: 21 });
  expect(prospect(0, 9)).toEqual({ result: 'draw' });
});

test.each([
  [
    [3, 1, 0, -2],
    ['best', 'sound', 'threw-win', 'threw-win'],
  ],
  [
    [0, -1],
    ['best', 'threw-draw'],
  ],
  [
    [-1, -9],
    ['best', 'sound'],
  ],
])('only a worse result is a mistake: %j', (scores, verdicts) => {
  expect(scores.map((_, column) => judge(scores, column).verdict)).toEqual(verdicts);
});
