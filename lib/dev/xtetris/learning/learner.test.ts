import { range } from '../../../basics';
import { bestRated, makeDuel, Network, shippedNetwork } from '../../../xtetris/cpu/network/network';
import { NO_NOISE, placementOf } from '../../../xtetris/cpu/placements';
import { searchVersus } from '../../../xtetris/cpu/versus';
import { parseMove } from '../../../xtetris/move';
import { Learner } from './learner';
import { ReplayBuffer } from './replay-buffer';
import { observed, samplesOf } from './self-play';

const STOCK = [5, 4, 3, 2, 1, 7, 11];
const low = makeDuel([0b111], [0b1111111110, 0b110], STOCK);
const high = makeDuel([0b1, 0b1, 0b1, 0b1, 0b1111], [], STOCK);

const { weights } = shippedNetwork();

test('it starts from the shipped weights, and loses nothing of them', () => {
  expect(Buffer.from(new Learner(weights).rounded().buffer).equals(Buffer.from(weights.slice().buffer))).toBe(
    true,
  );
});

test('it learns the values that it is taught', () => {
  const learner = new Learner(weights);
  for (const step of range(200)) {
    learner.study({ duel: low, value: -3 });
    learner.study({ duel: high, value: 9 });
    learner.update(0.0003 * (1 - step / 200));
  }
  expect([learner.evaluate(low), learner.evaluate(high)]).toEqual([
    expect.closeTo(-3, 0),
    expect.closeTo(9, 0),
  ]);
});

test.each([
  ['with every piece', STOCK],
  ['without an I', STOCK.with(0, 0)],
  ['without I, J or L', [0, 4, 3, 2, 1, 0, 0]],
])('%s, the network rates a move as the learner values its result', (_, stock) => {
  const network = shippedNetwork();
  const duel = makeDuel([0b111], [0b1111111110, 0b110], stock);
  const ratings = network.rate(duel);
  const { next, points } = network.play(duel, bestRated(ratings));
  expect(Math.max(...ratings)).toBeCloseTo(points - new Learner(weights).evaluate(next), 1);
});

test('the filter learns to favour the move that is rated highest', () => {
  const learner = new Learner(weights);
  const ratings = shippedNetwork().rate(low).slice();
  const odd = placementOf(parseMove('S 1 7')).index;
  ratings[odd] = 100;
  for (let step = 0; step < 200; step++) {
    learner.studyMoves(low, ratings);
    learner.update(0.001);
  }
  expect(bestRated(shippedNetwork().rate(low, 0))).not.toBe(odd);
  expect(bestRated(new Network(learner.rounded()).rate(low, 0))).toBe(odd);
});

test('a mirrored sample swaps S with Z, and J with L', () => {
  const buffer = new ReplayBuffer();
  buffer.add([{ duel: low, value: 1 }]);
  const mirrored = makeDuel([0b1110000000], [0b0111111111, 0b0110000000], [5, 4, 3, 1, 2, 11, 7]);
  expect([buffer.draw(() => 0.9).duel.join(), buffer.draw(() => 0).duel.join()]).toEqual([
    low.join(),
    mirrored.join(),
  ]);
});

test('a surprise is passed back, but not through a move that the search did not choose', () => {
  const valueOf = (isSearched: boolean) =>
    samplesOf({ turns: [{ duel: low, best: 2, points: 12, isSearched }], end: { duel: high, value: 0 } })[0]
      .value;
  expect([valueOf(true), valueOf(false)]).toEqual([10.5, 2]);
});

test('the duels that a search looks at are noted, each with the rating of its best move', () => {
  const noted = [];
  searchVersus(
    observed(shippedNetwork(), (sample) => noted.push(sample)),
    low,
    8,
    NO_NOISE,
  );
  expect(new Set(noted.map(({ duel }) => duel.join())).size).toBeGreaterThan(4);
  expect(noted[0]).toEqual({ duel: low, value: Math.max(...shippedNetwork().rate(low)) });
});
