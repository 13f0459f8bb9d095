import { range } from '../../basics/numbers';
import { PUZZLE_LEVELS, type Puzzle, type PuzzleNotation } from '../../game/puzzle';
import { packId, unknownPuzzle, unpackId, type IdNumber, type TakeNumber } from '../../game/puzzle-id';
import { BOARDS, colorOfMove, isOpen, parseMove, play, start, type BoardName } from '../rules';
import type { Forza4 } from '../types';
import { puzzleAt } from './position';
import { puzzleText as text } from './text';

// These lists and counts are part of every ID that has been sent. The spare choices are for later kinds.
const GRIDS: readonly BoardName[] = ['6x7', '7x6'];
const KINDS = ['win', 'hold', 'keep'];
const GRID_CHOICES = 4;
const KIND_CHOICES = 4;
const TARGET_CHOICES = 22;
const LENGTH_CHOICES = 42;

const formatId = ({ setup: { board }, moves, goal }: Puzzle<Forza4>): string =>
  packId('forza4', [
    [GRIDS.indexOf(board), GRID_CHOICES],
    [KINDS.indexOf(goal.kind), KIND_CHOICES],
    [goal.level - 1, PUZZLE_LEVELS],
    ...(goal.kind === 'win' ? [[goal.target ?? 0, TARGET_CHOICES] as const] : []),
    [moves.length, LENGTH_CHOICES],
    ...moves.map((move): IdNumber => [parseMove(move), BOARDS[board].width]),
  ]);

function read(take: TakeNumber): Puzzle<Forza4> {
  const [board, kind] = [GRIDS.at(take(GRID_CHOICES)), KINDS.at(take(KIND_CHOICES))];
  if (!board || !kind) throw unknownPuzzle();
  const level = take(PUZZLE_LEVELS) + 1;
  const goal = kind === 'win' ? { kind, level, target: take(TARGET_CHOICES) } : { kind, level };
  let state = start({ board, first: 0 });
  for (const column of range(take(LENGTH_CHOICES)).map(() => take(BOARDS[board].width))) {
    if (!isOpen(state, column)) throw unknownPuzzle();
    state = play(state, column);
    if (state.turn === null) throw unknownPuzzle();
  }
  return puzzleAt(state, goal);
}

export const notation: PuzzleNotation<Forza4> = {
  formatId,
  parseId: (id) => unpackId('forza4', id, read),
  describeGoal({ moves, goal }) {
    const color = colorOfMove(moves.length);
    if (goal.kind === 'win') return text.win(color, goal.target ?? 0);
    return goal.kind === 'hold' ? text.hold(color) : text.keep(color);
  },
  targetKey: 'in',
};
