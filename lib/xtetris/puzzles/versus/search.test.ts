import { pick, range, seededRandom } from '../../../basics';
import { FULL_ROW } from '../../cpu/stack';
import { formatMove } from '../../move';
import { fittingMoves, play, start, type State } from '../../rules';
import { rightMoves } from '../difficulty';
import { greyField, setupAt, stockOf } from '../position';
import { bestLine, isWon, judgedMoves } from './search';

/** Two wells of any depth, up to nearly full fields, and pieces that often fit them. */
function someEndgame(seed: number): State {
  const random = seededRandom(seed);
  const field = () => {
    const gap = pick(random, [1, 1, 3, FULL_ROW - 1]);
    return greyField(range(pick(random, [2, 3, 4, 7, 14, 15])).map(() => FULL_ROW ^ gap));
  };
  const stock = stockOf(range(pick(random, [2, 2, 3])).map(() => pick(random, [...'IIO'])));
  return start(setupAt([field(), field()], stock, [pick(random, range(13)), pick(random, range(13))]));
}

/** The first seat's final lead, by the rules and every move. */
function bruteForce(state: State): number {
  if (state.turn === null)
    return state.ending === 'stock' ? state.scores[0] - state.scores[1] : [Infinity, -Infinity][state.winner];
  return (state.turn === 0 ? Math.max : Math.min)(
    ...fittingMoves(state).map((move) => bruteForce(play(state, move))),
  );
}

test('the search finds the winning moves and the result that brute force finds', () => {
  const results = range(25)
    .map(someEndgame)
    .filter((state) => fittingMoves(state).length > 0)
    .map((state) => {
      const moves = fittingMoves(state);
      const leads = moves.map((move) => bruteForce(play(state, move)));
      const winners = moves.filter((_, index) => leads[index] > 0);
      expect(rightMoves(judgedMoves(state)).map(formatMove).sort()).toEqual(winners.map(formatMove).sort());
      expect(moves.filter((move) => isWon(play(state, move)))).toEqual(winners);
      expect(isWon(state)).toBe(winners.length > 0);
      expect(bruteForce(bestLine(state).reduce(play, state))).toBe(Math.max(...leads));
      return Math.max(...leads);
    });
  expect(results).toContain(Infinity);
  expect(new Set(results.map(Math.sign)).size).toBeGreaterThan(1);
});
