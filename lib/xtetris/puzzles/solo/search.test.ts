import { pick, range, seededRandom, type Random } from '../../../basics';
import { FULL_ROW, OVERFLOW } from '../../cpu/stack';
import { filledCells, WIDTH } from '../../field';
import { perPiece, PIECES } from '../../pieces';
import { fittingMoves, play, start } from '../../rules';
import {
  countHoles,
  greyField,
  PLACEMENTS_BY_PIECE,
  puzzleOf,
  rowsUnder,
  setupAt,
  skylineOf,
  stockOf,
} from '../position';
import { advance, countOf, positionOf, type SoloPosition } from './position';
import { explore, mainLine, prove } from './search';

/** Rows with a gap in about the same place, some of them covered, and up to three pieces. */
function somePosition(random: Random) {
  const left = pick(random, range(WIDTH - 3));
  const gap = () => (pick(random, [1, 2, 3, 3, 6, 7, 7, 15, 5]) << left) & FULL_ROW;
  const rows = range(pick(random, [2, 3, 3, 4, 4, 5, 13])).map(() => FULL_ROW ^ gap());
  const pieces = range(pick(random, [2, 2, 2, 3])).map(() => pick(random, ['I', 'O', ...PIECES]));
  return start(setupAt([greyField(rows)], stockOf(pieces)));
}

const positions = range(60).map((seed) => somePosition(seededRandom(seed)));

const drops = (position: SoloPosition) => {
  const skyline = skylineOf(position.rows);
  return PLACEMENTS_BY_PIECE.flatMap((placements, kind) =>
    countOf(position.stock, kind) > 0 ? placements : [],
  )
    .map((placement) => ({ placement, bottom: skyline.landing(placement) }))
    .filter(({ bottom }) => bottom !== OVERFLOW)
    .map(({ placement, bottom }) => ({
      move: placement.move,
      next: advance(position, placement, bottom).next,
    }));
};

/** By trying everything, with no bound. */
const leastMissing = (position: SoloPosition): number =>
  position.pieces === 0 ? position.need : Math.min(...drops(position).map(({ next }) => leastMissing(next)));

test("the search's model of a move agrees with the rules", () => {
  const goal = { kind: 'score', level: 1, target: 50 };
  for (const state of positions.slice(0, 30)) {
    const byRules = fittingMoves(state).map((move) => ({ move, next: positionOf(goal, play(state, move)) }));
    expect(JSON.stringify(drops(positionOf(goal, state)))).toBe(JSON.stringify(byRules));
  }
});

test('the best score by brute force is proved as par, and no other is', () => {
  const pars = positions.map((state) => {
    const withPar = (target: number) => positionOf({ kind: 'score', level: 1, target }, state);
    const best = 50 - leastMissing(withPar(50));
    expect([best - 1, best, best + 1].filter((par) => par >= 0 && prove(withPar(par), Infinity))).toEqual([
      best,
    ]);
    const end = mainLine(prove(withPar(best), Infinity)).reduce(play, state);
    expect(end).toMatchObject({ ending: 'stock', scores: [best] });
    return best;
  });
  expect(pars).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 6]));
});

test('a field is said to be clearable exactly when brute force clears it', () => {
  const exact = range(800)
    .map((seed) => positionOf({ kind: 'clear', level: 1 }, somePosition(seededRandom(seed, 1))))
    .filter(({ rows, pieces }) => filledCells(greyField(rows)) + 4 * pieces === WIDTH * rows.length);
  const clearable = exact.map((position) => leastMissing(position) === 0);
  expect(exact.map((position) => prove(position, Infinity) !== null)).toEqual(clearable);
  expect(new Set(clearable).size).toBe(2);
});

test('pieces are said to fit without a hole exactly when brute force fits them', () => {
  const fits = (position: SoloPosition): boolean =>
    countHoles(position.rows) === 0 &&
    (position.pieces === 0 || drops(position).some(({ next }) => fits(next)));
  const jagged = range(40).map((seed) => {
    const random = seededRandom(seed, 2);
    const rows = rowsUnder(
      range(WIDTH).map((x) => (x === 0 ? 0 : pick(random, [0, 3]) + 2 * (x % 2) + pick(random, [0, 0, 1]))),
    );
    const stock = stockOf(range(3).map(() => pick(random, [...'OSZL'])));
    return positionOf({ kind: 'flat', level: 1 }, start(setupAt([greyField(rows)], stock)));
  });
  expect(jagged.map((position) => prove(position, Infinity) !== null)).toEqual(jagged.map(fits));
  expect(new Set(jagged.map(fits)).size).toBe(2);
});

test('a search that runs out of nodes proves nothing', () => {
  const stock = perPiece(() => 2);
  const { setup, goal } = puzzleOf([[15]], stock, { kind: 'clear', level: 5 });
  expect(explore(positionOf(goal, start(setup)), 1000)).toBeNull();
});
