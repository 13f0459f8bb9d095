import { range, sum } from '../../basics/numbers';
import { PUZZLE_LEVELS, type Puzzle } from '../../game/puzzle';
import { seededRandom } from '../../basics/random';
import { chooseMove } from '../../forza4/cpu/brain';
import type { Level } from '../../forza4/cpu/levels';
import { notation } from '../../forza4/puzzles/notation';
import { startOf } from '../../forza4/puzzles/position';
import { BOARD_NAMES } from '../../forza4/rules';
import type { Forza4 } from '../../forza4/types';
import { firstPuzzles } from './first-puzzle';
import type { BenchPart, Figure } from './report';

const RIVALS: readonly Level[] = ['easy', 'medium', 'hard'];

/** The perfect level always plays the key. */
function difficulty(level: number, puzzles: readonly Puzzle<Forza4>[]): Figure {
  const choices = (rival: Level): number[] =>
    puzzles.map((puzzle, seed) => chooseMove(startOf(puzzle), rival, seededRandom(seed)));
  const keys = choices('perfect');
  const shares = RIVALS.map((rival) => {
    const found = choices(rival).filter((column, index) => column === keys[index]);
    return `${rival} ${((100 * found.length) / keys.length).toFixed(0)}%`;
  });
  const wins = puzzles.flatMap(({ goal }) => goal.target ?? []);
  return {
    work: `forza4, keys found at level ${level}`,
    measured: `${shares.join(', ')}; a win takes ${(sum(wins) / wins.length).toFixed(1)} moves`,
  };
}

export const forza4PuzzlesBench: BenchPart = function* ({ games }) {
  const grids = (seed: number): string[] => ['--board', BOARD_NAMES[seed % BOARD_NAMES.length]];
  for (const level of range(PUZZLE_LEVELS).map((index) => index + 1)) {
    const [speed, ids] = firstPuzzles('forza4', level, games, grids);
    yield speed;
    // Changing grid empties the solver's table, so each grid's puzzles come together.
    yield difficulty(
      level,
      ids.map(notation.parseId).sort((a, b) => a.setup.board.localeCompare(b.setup.board)),
    );
  }
};
