import { range } from '../../basics/numbers';
import { soloStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { parseMove } from '../move';
import { perPiece } from '../pieces';
import { valueMove, valueMoves } from './values';

const WAITING_FOR_I = range(4).map(() => '#########.');
const PLENTY = perPiece(() => 12);

test('every opening that keeps the maximum is worth the maximum, however it is written', () => {
  expect(valueMoves(soloStart())[0].value).toBe(168);
  for (const move of ['O 0 1', 'O 3 1', 'I 2 1', 'L 0 3'])
    expect(valueMove(soloStart(), parseMove(move))).toBe(168);
});

test.each([
  ['solo', position([WAITING_FOR_I], { I: 1, O: 1 })],
  ['versus', position([WAITING_FOR_I, WAITING_FOR_I], PLENTY)],
])('in %s, covering a ready well loses points, and the best move loses none', (_, state) => {
  const values = valueMoves(state);
  const [best] = values;
  expect(values).toEqual(values.toSorted((a, b) => b.value - a.value));
  expect(valueMove(state, best.move)).toBeGreaterThan(best.value - 1);
  expect(valueMove(state, parseMove('O 0 9'))).toBeLessThan(best.value - 5);
});

test('an overflow keeps only the points already scored', () => {
  const shaft = position([range(15).map(() => '####.#####')], { I: 1, O: 3 }, [7]);
  expect(valueMove(shaft, parseMove('O 0 1'))).toBe(7);
});
