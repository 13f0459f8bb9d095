import { range } from '../../core/numbers';
import { seededRandom } from '../../core/random';
import { MEGABYTE } from '../../forza4/solver/wasm';
import { ENTRY_BYTES } from './entries';
import { Explorer } from './explorer';
import { quietPosition } from './games';

const ROOT = quietPosition('6x7', 12, seededRandom(1));
const STEPS = 20;

function explore(savedEntries: Uint8Array): Explorer {
  const explorer = new Explorer(ROOT, 16 * MEGABYTE, savedEntries);
  range(STEPS).forEach(() => explorer.step());
  return explorer;
}

const first = explore(new Uint8Array());

test('a run that resumes does not repeat the search', () => {
  const resumed = explore(first.harvest(1_000_000));
  expect(resumed.positions).toBeGreaterThan(STEPS);
  expect(resumed.nodes).toBeLessThan(first.nodes / 10);
});

test('a small harvest is the start of a large one, and saves the most search', () => {
  const book = first.harvest(500);
  expect(book).toHaveLength(500 * ENTRY_BYTES);
  expect(book).toEqual(first.harvest(1000).subarray(0, book.length));
  expect(new Explorer(ROOT, MEGABYTE, book).nodes).toBe(0);
  expect(new Explorer(ROOT, MEGABYTE, first.harvest(1_000_000).slice(-book.length)).nodes).toBeGreaterThan(0);
});
