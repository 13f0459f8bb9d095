import { range } from '../../basics';
import { attacker } from '../../dev/xtetris/baselines';
import { careless, cpu, playOut, soloStart } from '../../dev/xtetris/match';
import { position } from '../../dev/xtetris/position';
import { Variation } from './beam';
import { NO_NOISE } from './placements';
import { planSolo, SOLO_BUDGET } from './solo';

const expert = cpu('expert');

test.each([
  [1, 3],
  [2, 13],
  [4, 30],
  [5, 39],
  [10, 84],
  [20, 168],
])('with %i of each piece the expert scores the maximum, %i', (pieces, maximum) => {
  expect(playOut(soloStart(pieces), [expert], pieces)).toMatchObject({ scores: [maximum], ending: 'stock' });
});

test('it digs out a covered well', () => {
  const covered = position([['........##', ...range(4).map(() => '#########.')]], { I: 1, O: 2, J: 2, L: 2 });
  expect(playOut(covered, [expert], 1).clears[0][3]).toBe(1);
});

test('it makes three-row clears when no I is left', () => {
  const { clears, ending } = playOut(position([[]], { O: 3, T: 4, J: 4, L: 4 }), [expert], 1);
  expect(ending).toBe('stock');
  expect(clears[0][2]).toBeGreaterThan(0);
});

test('it survives a stock of only S and Z', () => {
  expect(playOut(position([[]], { S: 25, Z: 25 }), [expert], 1).ending).toBe('stock');
});

test('it makes more of a careless opening than the attacker does', () => {
  const opening = playOut(soloStart(8), [careless], 1, 8);
  const [planned, greedy] = [expert, attacker].map((player) => playOut(opening, [player], 1).scores[0]);
  expect(planned).toBeGreaterThan(1.3 * greedy);
});

test('a large stock costs no more nodes', () => {
  const [usual, large] = [20, 999].map(
    (pieces) => planSolo(Variation.of(soloStart(pieces)), SOLO_BUDGET, NO_NOISE).nodes,
  );
  expect(large).toBe(usual);
});
