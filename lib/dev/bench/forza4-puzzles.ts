import { range } from '../../basics';
import { notation } from '../../forza4/puzzles/notation';

import { BOARD_NAMES } from '../../forza4/rules';
import { PUZZLE_LEVELS } from '../../game';
import { shareSolved } from '../forza4/puzzle-trials';
import { firstPuzzles } from './first-puzzle';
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

export const forza4PuzzlesBench: BenchPart = function* ({ games }) {
  yield* levels(games);
  yield* themes(games / 5);
};
