import { range, seededRandom } from '../../basics';
import { MEGABYTE, memoryFor, positionOf } from '../../forza4/solver/wasm';
import { quietPosition } from './games';
import { Network } from './network';
import { Teacher } from './teacher';
import { loadToolKernel } from './tool-kernel';

function nodesWith(network: Network): number {
  const kernel = loadToolKernel('6x7', memoryFor(MEGABYTE), network.toBytes());
  for (const seed of range(30)) {
    const { own, filled } = positionOf(quietPosition('6x7', 16, seededRandom(seed, 1)));
    kernel.solve(own, filled);
  }
  return kernel.nodeCount();
}

test('a few examples shorten the search of other positions', () => {
  const random = seededRandom(1);
  const teacher = new Teacher('6x7', random);
  const network = new Network(teacher.kernel.ROW_COUNT.value, random);
  const untrained = nodesWith(network);
  const examples = range(60).flatMap(() => [...teacher.examplesFrom(quietPosition('6x7', 20, random))]);
  for (const example of [...examples, ...examples, ...examples]) network.learn(example, 0.02);
  expect(nodesWith(network)).toBeLessThan(0.9 * untrained);
});
