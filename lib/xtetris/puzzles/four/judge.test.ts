import { pick, range, seededRandom } from '../../../basics';
import { drawnSetup } from '../../course/course';
import { parseMove } from '../../move';
import { PIECES } from '../../pieces';
import { fittingMoves, play, preview, type State } from '../../rules';
import { coveredBy } from '../../coach/visible';
import { maker } from '../maker';
import { puzzleOf, rowsUnder, stateIn, stockOf } from '../position';

const GOAL = { kind: 'four', level: 1 };

/** Tries every drop that covers nothing in the four rows. */
const canClear = (state: State): boolean =>
  fittingMoves(state).some((move) => {
    const drop = preview(state, 0, move);
    if (drop.completed.length > 0) return drop.completed.length === 4;
    return (
      coveredBy(state, drop).every(([, y]) => y >= 4) &&
      state.stock.I > Number(move.piece === 'I') &&
      canClear(play(state, move))
    );
  });

test('the search agrees with trying every drop, and its line clears four rows', () => {
  const results = range(40).map((seed) => {
    const random = seededRandom(seed);
    const heights = range(10).map((x) =>
      x === seed % 10 ? 0 : pick(random, [1, 2, 3, 4, 4, 4, 4, 4, 4, 5]),
    );
    const stock = stockOf(['I', ...range(2).map(() => pick(random, PIECES))]);
    const puzzle = puzzleOf([rowsUnder(heights)], stock, GOAL);
    const isSound = maker.isSound(puzzle);
    expect(isSound).toBe(canClear(stateIn(puzzle)));
    if (isSound) expect(stateIn(puzzle, maker.solution(puzzle, [])).scores).toEqual([12]);
    return isSound;
  });
  expect(new Set(results).size).toBe(2);
});

test.each([
  ['IOOOOJJLLS', 'S 0 1', 'covers 1 empty cell'],
  ['IIIOOOOJJLL', 'I 0 1; I 0 5; O 0 9', 'clears only 1 row'],
  ['IOOOOJJJLLL', 'I 0 1', 'uses an I'],
  ['IIOOOOJJLL', 'O 0 1; O 0 1; O 0 1', 'still lack 32 cells, and your pieces have only 28'],
  ['IIOOOOJJLL', 'O 0 9; J 0 3; L 0 6; J 0 8', '2 cells is walled off'],
])('with %s, the try %s is told: %s', (stock, moves, reason) => {
  const puzzle = { setup: drawnSetup({ picture: ['..........'], stock }), moves: [], goal: GOAL };
  const { status, explanation } = maker.judgeTry(puzzle, moves.split('; ').map(parseMove));
  expect([status, explanation.sentence.en]).toEqual(['failed', expect.stringContaining(reason)]);
});
