import { range } from '../../../basics/numbers';
import { seededRandom } from '../../../basics/random';
import { makeDuel } from '../../../xtetris/cpu/network/duel';
import { Network } from '../../../xtetris/cpu/network/network';
import { bestRated } from './league';
import { Learner } from './learner';
import { ReplayBuffer } from './replay-buffer';
import { samplesOf } from './sparring';

const STOCK = [5, 4, 3, 2, 1, 7, 11];
const low = makeDuel([0b111], [0b1111111110, 0b110], STOCK);
const high = makeDuel([0b1, 0b1, 0b1, 0b1, 0b1111], [], STOCK);

function taught(): Learner {
  const learner = new Learner(seededRandom(1));
  for (const step of range(300)) {
    learner.study({ duel: low, value: -3 });
    learner.study({ duel: high, value: 9 });
    learner.update(0.001 * (1 - step / 300));
  }
  return learner;
}

test('it learns the values that it is taught', () => {
  const learner = taught();
  expect([learner.evaluate(low), learner.evaluate(high)]).toEqual([
    expect.closeTo(-3, 1),
    expect.closeTo(9, 1),
  ]);
});

test('the rounded network rates a move as the learner values its result', () => {
  const learner = taught();
  const network = new Network(learner.rounded());
  for (const duel of [low, high]) {
    const ratings = network.rate(duel);
    const { next, points } = network.play(duel, bestRated(ratings));
    expect(Math.max(...ratings)).toBeCloseTo(points - learner.evaluate(next), 0);
  }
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

test('a surprise is passed back, but not through a move that the learner would not make', () => {
  const values = (played: number) =>
    samplesOf({ turns: [{ duel: low, best: 2, played, points: 12 }], end: { duel: high, value: 0 } }).map(
      ({ value }) => value,
    );
  expect([values(2), values(0)]).toEqual([[10], [2]]);
});
