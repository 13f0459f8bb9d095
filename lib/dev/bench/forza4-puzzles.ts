import { range, seededRandom } from '../../basics';
import { brain } from '../../forza4/brain';
import { bestColumn } from '../../forza4/coach/best-line';
import { solver } from '../../forza4/cpu/brain';
import { trickiestColumn } from '../../forza4/puzzles/play-out';
import { solutionFrom, startOf } from '../../forza4/puzzles/goals';
import { Solver } from '../../forza4/solver/solver';
import { notation } from '../../forza4/puzzles/notation';

import { BOARD_NAMES } from '../../forza4/rules';
import { PUZZLE_LEVELS } from '../../game';
import { shareSolved, type Defence } from '../forza4/puzzle-trials';
import { firstPuzzles, runNode } from './first-puzzle';
import type { BenchPart, Figure } from './report';

const RATINGS = [700, 1000, 1300, 1600, 1900];
/** These do not use the model from which the levels come. */
const OUTSIDERS = ['easy', 'medium', 'hard'];
const TRIES = 4;
/** Shares this close to each other, as near 0 and 1, count as level. */
const NOISE = 0.02;

const rises = (shares: readonly number[]): boolean =>
  shares.slice(1).every((share, index) => share >= shares[index] - NOISE);

const onGrid = (seed: number): string[] => ['--board', BOARD_NAMES[seed % BOARD_NAMES.length]];

const percents = (shares: readonly number[]): string =>
  shares.map((share) => `${Math.round(100 * share)}%`).join(', ');

function* levels(seeds: number): Iterable<Figure> {
  let easier = RATINGS.map(() => 1);
  for (const level of range(PUZZLE_LEVELS).map((index) => index + 1)) {
    const [speed, ids] = firstPuzzles('forza4', level, seeds, onGrid);
    yield speed;
    // Changing grid empties the solver's table, so each grid's puzzles come together.
    const puzzles = ids.map(notation.parseId).sort((a, b) => a.setup.board.localeCompare(b.setup.board));
    const shares = RATINGS.map((rating) => shareSolved(puzzles, rating, TRIES));
    yield {
      work: `solved by ${RATINGS.join(', ')}`,
      measured: percents(shares),
      target: 'more by each rating, fewer than of the level before',
      met: rises(shares) && shares.every((share, index) => rises([share, easier[index]])),
    };
    const outside = OUTSIDERS.map((name) => shareSolved(puzzles, name, 1));
    yield { work: `solved by ${OUTSIDERS.join(', ')}`, measured: percents(outside) };
    easier = shares;
  }
}

/** The ends of a theme's range are its rarest levels, and so the slowest to find. */
function* themes(seeds: number): Iterable<Figure> {
  for (const theme of Object.keys(notation.themes)) {
    for (const level of notation.levelsOf(theme)) {
      const [speed, ids] = firstPuzzles('forza4', level, seeds, (seed) => [
        ...onGrid(seed),
        '--theme',
        theme,
      ]);
      const isExact = ids.every((id) => notation.parseId(id).goal.level === level);
      yield { ...speed, work: `forza4, ${theme} at level ${level}`, met: speed.met && isExact };
    }
  }
}

const PLAY_OUT = { level: 4, rating: 1100 };
const TRICKY: Defence = (state) => trickiestColumn(solver(), state);
const LONGEST: Defence = (state) => bestColumn(solver(), state, solver().score(state));

/** How much harder the opponent's traps make a play-out, and how long it thinks with an empty table. */
function* playOuts(seeds: number): Iterable<Figure> {
  const baseline = runNode(['-e', '0']).time;
  for (const board of BOARD_NAMES) {
    const puzzles = range(seeds).map((seed) => {
      const theme = seed % 2 === 0 ? 'won-position' : 'drawn-position';
      return brain.makeThemedPuzzle(theme, PLAY_OUT.level, { board, first: 0 }, seededRandom(seed));
    });
    const shares = [TRICKY, LONGEST].map((defence) =>
      shareSolved(puzzles, PLAY_OUT.rating, 10 * TRIES, defence),
    );
    yield {
      work: `${board}, play-outs solved by ${PLAY_OUT.rating}`,
      measured: `${percents(shares)} against traps, and against plain best play`,
      target: 'fewer against traps',
      met: shares[0] < shares[1],
    };
    const times = puzzles.map((puzzle) => {
      const [fresh, before] = [new Solver({ book: true }), process.cpuUsage()];
      solutionFrom(fresh, startOf(puzzle), puzzle.goal);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / baseline;
    });
    const slowest = Math.max(...times);
    yield {
      work: `${board}, slowest answer in a play-out`,
      measured: `${slowest.toFixed(1)}x node -e 0`,
      target: '3x',
      met: slowest <= 3,
    };
  }
}

export const forza4PuzzlesBench: BenchPart = function* ({ games }) {
  yield* levels(games);
  yield* themes(games / 5);
  yield* playOuts(games);
};
