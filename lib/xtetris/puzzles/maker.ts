import type { Puzzle, PuzzleMaker, Verdict } from '../../core/puzzle';
import type { Move } from '../move';
import { perPiece, PIECES } from '../pieces';
import { piecesLeft, play, start } from '../rules';
import type { XTetris } from '../types';
import { compose } from './compose';
import { fault, hints, praise, type Study } from './lessons';
import { puzzleOf } from './notation';
import { explore, LOST, movesOf, prove } from './search';
import { countOf, MOST_PIECES, taskOf } from './task';

/** Far more than a made puzzle needs, to leave room for IDs from other versions. */
const NODES = 1_500_000;

/** A try only narrows the search that proved the puzzle sound, so for such a puzzle this is not null. */
function study({ setup, goal }: Puzzle<XTetris>, tried: readonly Move[]): Study | null {
  const state = tried.reduce(play, start(setup));
  const task = taskOf(goal, state);
  const outcome = state.ending === 'overflow' ? LOST : explore(task, NODES);
  return outcome && { state, task, outcome };
}

function studyOpen(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Study | null {
  const now = study(puzzle, tried);
  return now?.outcome.chance ? now : null;
}

function judgeTry(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Verdict<XTetris> {
  const now = study(puzzle, tried);
  if (!now) return { status: 'open' };
  if (now.outcome.chance > 0) {
    if (now.state.ending === null) return { status: 'open' };
    return { status: 'solved', lesson: praise(study(puzzle, []) ?? now) };
  }
  const before = study(puzzle, tried.slice(0, -1));
  const drop = now.state.last;
  return { status: 'failed', lesson: before && drop ? fault(puzzle.goal, before, now, drop) : undefined };
}

export const maker: PuzzleMaker<XTetris> = {
  makePuzzle(level, _setup, random) {
    const { kind, rows, stock, need } = compose(level, random);
    const counts = perPiece((piece) => countOf(stock, PIECES.indexOf(piece)));
    return puzzleOf(rows, counts, kind === 'score' ? { kind, level, target: need } : { kind, level });
  },
  isSound({ setup, goal }) {
    const state = start(setup);
    return piecesLeft(state.stock) <= MOST_PIECES && prove(taskOf(goal, state), NODES) !== null;
  },
  judgeTry,
  solution: (puzzle, tried) => movesOf(studyOpen(puzzle, tried)?.outcome.line ?? null),
  nudges(puzzle, tried) {
    const now = studyOpen(puzzle, tried);
    return now ? hints(now) : [];
  },
};
