import fc from 'fast-check';
import { range } from '../../../basics';
import { careless, cpu, playOut, versusStart } from '../../../dev/xtetris/match';
import { position } from '../../../dev/xtetris/position';
import { invertBottom } from '../../field';
import { fittingMoves, mover, play, type State } from '../../rules';
import { ALL_PLACEMENTS, placementOf } from '../placements';
import { duelOf, Network, shippedNetwork, UNPLAYABLE } from './network';

const network = shippedNetwork();

/** From empty to nearly overflowing, some just inverted and so holding full rows. */
const states = fc
  .tuple(fc.nat(), fc.nat(40), fc.constantFrom(0, 3, 4))
  .map(([seed, moves, rows]): State => {
    const state = playOut(versusStart(0, 4), [careless, careless], seed, moves);
    return { ...state, fields: state.fields.map((field) => invertBottom(field, rows)) };
  })
  .filter(({ turn }) => turn !== null);

function expectRules(state: State): void {
  const duel = duelOf(state);
  const ratings = network.rate(duel).slice();
  const playable = ALL_PLACEMENTS.filter(({ index }) => ratings[index] !== UNPLAYABLE);
  expect(playable.map(({ move }) => move)).toEqual(fittingMoves(state));
  for (const move of fittingMoves(state)) {
    const after = play(state, move);
    const { next, points } = network.play(duel, placementOf(move).index);
    expect(next.join()).toBe(duelOf({ ...after, turn: state.turn === 0 ? 1 : 0 }).join());
    expect(points).toBe(after.scores[mover(state)] - state.scores[mover(state)]);
  }
}

test('the kernel lands, clears and overflows as the rules say', () => {
  fc.assert(fc.property(states, expectRules), { seed: 1, numRuns: 25 });
});

test('it inverts three rows and four as the rules say', () => {
  const well = range(4).map(() => '#########.');
  for (const own of [well, well.slice(1)]) expectRules(position([own, ['##.....#..']], { I: 2, J: 1 }));
});

test('the filter leaves out most placements, changes no rating, and seldom loses the best', () => {
  const duels = range(40).map((moves) =>
    duelOf(playOut(versusStart(0, 5), [cpu('hard'), cpu('hard')], 1, moves)),
  );
  let [rated, lost] = [0, 0];
  for (const duel of duels) {
    const all = network.rate(duel).slice();
    const likely = network.rate(duel, 2);
    expect(likely.every((rating, index) => rating === UNPLAYABLE || rating === all[index])).toBe(true);
    rated += likely.filter((rating) => rating !== UNPLAYABLE).length;
    lost += Math.max(...all) - Math.max(...likely);
  }
  expect(rated / duels.length).toBeLessThan(ALL_PLACEMENTS.length / 4);
  expect(lost / duels.length).toBeLessThan(0.1);
});

test('the filter passes every move that completes a row', () => {
  const state = position([range(4).map(() => '#########.'), []], { I: 9, T: 9, S: 9, J: 9 });
  const ratings = network.rate(duelOf(state), 0);
  const clears = fittingMoves(state).filter((move) => play(state, move).scores[0] > 0);
  expect(clears.length).toBeGreaterThan(3);
  expect(clears.filter((move) => ratings[placementOf(move).index] === UNPLAYABLE)).toEqual([]);
});

test('weights of another size are refused', () => {
  expect(() => new Network([1, 2, 3])).toThrow('another network');
});
