import { range } from '../../basics/numbers';
import { pick, seededRandom, type Random } from '../../basics/random';
import { HEIGHT, WIDTH } from '../field';
import { perPiece, PIECES } from '../pieces';
import { fittingMoves, play, start } from '../rules';
import { puzzleOf } from './notation';
import { countCells, FULL, heightsOf, PLACEMENTS_BY_KIND, restingRow } from './rows';
import { explore, movesOf, prove } from './search';
import { advance, countOf, taskOf, type Task } from './task';

/** Rows with a gap in about the same place, some of them covered, and up to three pieces. */
function somePosition(random: Random) {
  const left = pick(random, range(WIDTH - 3));
  const gap = () => (pick(random, [1, 2, 3, 3, 6, 7, 7, 15, 5]) << left) & FULL;
  const rows = range(pick(random, [2, 3, 3, 4, 4, 5, 13])).map(() => FULL ^ gap());
  const pieces = range(pick(random, [2, 2, 2, 3])).map(() => pick(random, ['I', 'O', ...PIECES]));
  const stock = perPiece((piece) => pieces.filter((each) => each === piece).length);
  return start(puzzleOf(rows, stock, { kind: 'score', level: 1 }).setup);
}

const positions = range(60).map((seed) => somePosition(seededRandom(seed)));

const drops = (task: Task) => {
  const heights = heightsOf(task.rows);
  return PLACEMENTS_BY_KIND.flatMap((placements, kind) => (countOf(task.stock, kind) > 0 ? placements : []))
    .map((placement) => ({ placement, bottom: restingRow(heights, placement) }))
    .filter(({ placement, bottom }) => bottom + placement.rows.length <= HEIGHT)
    .map(({ placement, bottom }) => ({ move: placement.move, next: advance(task, placement, bottom) }));
};

/** By trying everything, with no bound. */
const leastMissing = (task: Task): number =>
  task.pieces === 0 ? task.need : Math.min(...drops(task).map(({ next }) => leastMissing(next)));

test("the search's model of a move agrees with the rules", () => {
  const goal = { kind: 'score', level: 1, target: 50 };
  for (const state of positions.slice(0, 30)) {
    const byRules = fittingMoves(state).map((move) => ({ move, next: taskOf(goal, play(state, move)) }));
    expect(JSON.stringify(drops(taskOf(goal, state)))).toBe(JSON.stringify(byRules));
  }
});

test('the best score by brute force is proved as par, and no other is', () => {
  const pars = positions.map((state) => {
    const withPar = (target: number) => taskOf({ kind: 'score', level: 1, target }, state);
    const best = 50 - leastMissing(withPar(50));
    expect([best - 1, best, best + 1].filter((par) => par >= 0 && prove(withPar(par), Infinity))).toEqual([
      best,
    ]);
    const end = movesOf(prove(withPar(best), Infinity)?.line ?? null).reduce(play, state);
    expect(end).toMatchObject({ ending: 'stock', scores: [best] });
    return best;
  });
  expect(pars).toEqual(expect.arrayContaining([0, 1, 2, 3, 4, 6]));
});

test('a field is said to be clearable exactly when brute force clears it', () => {
  const tasks = range(800)
    .map((seed) => taskOf({ kind: 'clear', level: 1 }, somePosition(seededRandom(seed, 1))))
    .filter(({ rows, pieces }) => countCells(rows) + 4 * pieces === WIDTH * rows.length);
  const clearable = tasks.map((task) => leastMissing(task) === 0);
  expect(tasks.map((task) => prove(task, Infinity) !== null)).toEqual(clearable);
  expect(new Set(clearable).size).toBe(2);
});

test('a search that runs out of nodes proves nothing', () => {
  const stock = perPiece(() => 2);
  const { setup, goal } = puzzleOf([15], stock, { kind: 'clear', level: 5 });
  expect(explore(taskOf(goal, start(setup)), 1000)).toBeNull();
});
