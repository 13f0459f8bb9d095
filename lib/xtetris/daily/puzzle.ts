import type { Puzzle } from '../../game/puzzle';
import { formatMove, type Move } from '../move';
import { paint } from '../puzzles/paint';
import { setupAt, stockOf } from '../puzzles/position';
import type { Rows } from '../puzzles/rows';
import { play, start } from '../rules';
import type { XTetris } from '../types';

/** The most moves that an ID or a save may hold as the way to par. */
export const LONGEST_DAILY_GAME = 50;
/** Levels rate puzzles that have an answer. A daily game is played for points, and stands in the middle. */
const LEVEL = 3;

/** The game whose stock is the pieces of `line`, and whose par is its score. Throws a `Refusal` if it is illegal. */
export function dailyPuzzle(rows: Rows, line: readonly Move[]): Puzzle<XTetris> {
  const field = paint(rows);
  const stock = stockOf(line.map(({ piece }) => piece));
  const setup = setupAt([field], stock);
  const [par] = line.reduce(play, start(setup)).scores;
  return {
    setup: { ...setup, position: { field, stock, parLine: line.map(formatMove) } },
    moves: [],
    goal: { kind: 'score', level: LEVEL, target: par },
  };
}
