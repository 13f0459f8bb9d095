import { range } from '../../basics/numbers';
import { PUZZLE_LEVELS, type Puzzle } from '../../game/puzzle';
import type { Level } from '../../xtetris/cpu/levels';
import { filledCells } from '../../xtetris/field';
import { notation } from '../../xtetris/puzzles/notation';
import { piecesLeft, start } from '../../xtetris/rules';
import type { XTetris } from '../../xtetris/types';
import { cpu, playOut } from '../xtetris/match';
import { firstPuzzles } from './first-puzzle';
import type { BenchPart, Figure } from './report';

/** In solo these look at one move only. They are not the players that the generator tries its drafts on. */
const RIVALS: readonly Level[] = ['easy', 'medium', 'hard'];
const FIRST_LEVEL_TO_BEAT_THEM = 3;
const MOST_PERCENT = 10;

function solves(rival: Level, { setup, goal }: Puzzle<XTetris>, seed: number): boolean {
  const { ending, fields, scores } = playOut(start(setup), [cpu(rival)], seed);
  return (
    ending === 'stock' && (goal.kind === 'clear' ? filledCells(fields[0]) === 0 : scores[0] === goal.target)
  );
}

function difficulty(level: number, puzzles: readonly Puzzle<XTetris>[]): Figure {
  const percents = RIVALS.map(
    (rival) => (100 * puzzles.filter((puzzle, seed) => solves(rival, puzzle, seed)).length) / puzzles.length,
  );
  const shares = RIVALS.map((rival, index) => `${rival} ${percents[index].toFixed(0)}%`);
  const sizes = puzzles.map(({ setup }) => piecesLeft(start(setup).stock));
  return {
    work: `xtetris, puzzles solved at level ${level}`,
    measured: `${shares.join(', ')}; ${Math.min(...sizes)} to ${Math.max(...sizes)} pieces`,
    target: level >= FIRST_LEVEL_TO_BEAT_THEM ? `${MOST_PERCENT}%` : undefined,
    met: Math.max(...percents) <= MOST_PERCENT,
  };
}

export const xtetrisPuzzlesBench: BenchPart = function* ({ games }) {
  for (const level of range(PUZZLE_LEVELS).map((index) => index + 1)) {
    const [speed, ids] = firstPuzzles('xtetris', level, games);
    yield speed;
    yield difficulty(level, ids.map(notation.parseId));
  }
};
