import { range } from '../../basics/numbers';
import { PUZZLE_LEVELS, type Goal, type Puzzle, type PuzzleNotation } from '../../game/puzzle';
import { packId, unknownPuzzle, unpackId, type IdNumber, type TakeNumber } from '../../game/puzzle-id';
import { HEIGHT } from '../field';
import { perPiece, PIECES } from '../pieces';
import { piecesLeft, start, type Stock } from '../rules';
import type { XTetris } from '../types';
import { paint } from './paint';
import { FULL, rowsOf, type Rows } from './rows';
import { GOALS, isPuzzlePosition, MOST_PIECES } from './task';
import { puzzleText as text } from './text';

/** More than any field and stock of a puzzle can score. */
const PARS = 64;
/** The spare choices are for later goals. */
const GOAL_CHOICES = 4;

export const puzzleOf = (rows: Rows, stock: Stock, goal: Goal): Puzzle<XTetris> => ({
  setup: {
    mode: 'solo',
    pieces: Math.max(...Object.values(stock)),
    first: 0,
    position: { field: paint(rows), stock },
  },
  moves: [],
  goal,
});

/** The order and the ranges are a released format. A `keep` puzzle has no ID: its game holds it. */
function numbersOf({ setup, goal }: Puzzle<XTetris>): IdNumber[] {
  const { fields, stock } = start(setup);
  const rows = rowsOf(fields[0]);
  const par: IdNumber[] = goal.kind === 'score' ? [[goal.target ?? 0, PARS]] : [];
  return [
    [goal.level - 1, PUZZLE_LEVELS],
    [GOALS.findIndex((kind) => kind === goal.kind), GOAL_CHOICES],
    ...par,
    ...PIECES.map((piece): IdNumber => [stock[piece], MOST_PIECES + 1]),
    [rows.length, HEIGHT + 1],
    ...rows.map((row): IdNumber => [row, FULL + 1]),
  ];
}

function read(take: TakeNumber): Puzzle<XTetris> {
  const level = take(PUZZLE_LEVELS) + 1;
  const kind = GOALS.at(take(GOAL_CHOICES));
  if (!kind) throw unknownPuzzle();
  const goal = kind === 'score' ? { kind, level, target: take(PARS) } : { kind, level };
  const stock = perPiece(() => take(MOST_PIECES + 1));
  const rows = range(take(HEIGHT + 1)).map(() => take(FULL + 1));
  if (!isPuzzlePosition(rows, piecesLeft(stock))) throw unknownPuzzle();
  return puzzleOf(rows, stock, goal);
}

export const notation: PuzzleNotation<XTetris> = {
  formatId: (puzzle) => packId('xtetris', numbersOf(puzzle)),
  parseId: (id) => unpackId('xtetris', id, read),
  describeGoal({ goal }) {
    if (goal.kind === 'keep') return text.keepGoal;
    return goal.kind === 'clear' ? text.clearGoal : text.scoreGoal(goal.target ?? 0);
  },
  targetKey: 'par',
};
