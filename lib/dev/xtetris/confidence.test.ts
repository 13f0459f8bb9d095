import { wilsonInterval } from './confidence';

test.each([
  [50, 100, 0.404, 0.596],
  [200, 200, 0.981, 1],
  [0, 10, 0, 0.278],
])('%i wins in %i games', (wins, games, low, high) => {
  expect(wilsonInterval(wins, games)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});
