import { range } from '../../basics';
import { soloStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { parseMove } from '../move';
import { perPiece } from '../pieces';
import { play } from '../rules';
import { predictBest, predictMove } from './values';

const WAITING_FOR_I = range(4).map(() => '#########.');
const PLENTY = perPiece(() => 12);

test('every opening that keeps the maximum is worth the maximum, however it is written', () => {
  expect(predictBest(soloStart()).value).toBe(168);
  for (const move of ['O 0 1', 'O 3 1', 'I 2 1', 'L 0 3'])
    expect(predictMove(soloStart(), parseMove(move)).value).toBe(168);
});

describe.each([
  ['solo', position([WAITING_FOR_I], { I: 1, O: 1 })],
  ['versus', position([WAITING_FOR_I, WAITING_FOR_I], PLENTY)],
])('in %s', (_, state) => {
  const covering = parseMove('O 0 9');

  test('covering a ready well loses points, and the best move loses none', () => {
    const best = predictBest(state);
    expect(predictMove(state, best.move).value).toBeGreaterThan(best.value - 1);
    expect(predictMove(state, covering).value).toBeLessThan(best.value - 5);
  });

  test('a line starts with its move, and the rules accept all of it', () => {
    const { line } = predictMove(state, covering, 50);
    expect(line[0]).toEqual(covering);
    expect(line.length).toBeGreaterThan(1);
    expect(line.reduce(play, state).ending).not.toBe('overflow');
  });
});

test('near the end of a versus game, the value is the lead that the line ends with', () => {
  const state = position([WAITING_FOR_I, WAITING_FOR_I.slice(1)], { I: 1, J: 2, O: 2 }, [3, 5]);
  const { value, line } = predictBest(state);
  const { scores, ending } = line.reduce(play, state);
  expect(ending).toBe('stock');
  expect(value).toBeCloseTo(scores[0] - scores[1]);
});

test('an overflow keeps only the points already scored', () => {
  const shaft = position([range(15).map(() => '####.#####')], { I: 1, O: 3 }, [7]);
  expect(predictMove(shaft, parseMove('O 0 1')).value).toBe(7);
});
