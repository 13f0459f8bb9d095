import { range, seededRandom } from '../../basics';
import { digitsOf, quietPosition } from '../../dev/book/games';
import { run } from '../../dev/testing/commands';
import { Solver } from './solver';

/** Hard and easy positions take turns, so that threads finish out of order. */
const POSITIONS = range(16).map((seed) => quietPosition('6x7', seed % 2 === 0 ? 14 : 34, seededRandom(seed)));

test('several threads give the scores of one solver, in the order of the input', () => {
  const solver = new Solver({ book: false });
  const input = POSITIONS.map(digitsOf).join('\n');
  expect(run('forza4 solve --json --columns --threads 3', { input }).objects()).toEqual(
    POSITIONS.map((state) => ({ moves: digitsOf(state), scores: solver.columnScores(state), board: '6x7' })),
  );
});
