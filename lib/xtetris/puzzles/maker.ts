import type { Puzzle, PuzzleMaker, Verdict } from '../../game/puzzle';
import type { Move } from '../move';
import { perPiece, PIECES } from '../pieces';
import { play, start } from '../rules';
import type { XTetris } from '../types';
import { compose } from './compose';
import { keepJudge, type Judge } from './keep';
import { fault, hints, praise, type Study } from './lessons';
import { LEVELS } from './levels';
import { puzzleOf } from './notation';
import { explore, LOST, movesOf, prove } from './search';
import { countOf, GOALS, isPuzzlePosition, taskOf } from './task';

/** Several times what a made puzzle needs, to leave room for IDs from other versions. */
const NODES = 100_000;

/** A try only narrows the search that proved the puzzle sound, so for such a puzzle this is not null. */
function study({ setup, goal }: Puzzle<XTetris>, tried: readonly Move[]): Study | null {
  const state = tried.reduce(play, start(setup));
  const task = taskOf(goal, state);
  const outcome = state.ending === 'overflow' ? LOST : explore(task, NODES);
  return outcome && { state, task, outcome };
}

function judgeTry(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Verdict<XTetris> {
  if (tried.length === 0) return { status: 'open' };
  const now = study(puzzle, tried);
  if (!now) return { status: 'open' };
  if (now.outcome.chance > 0) {
    if (now.state.ending === null) return { status: 'open' };
    return { status: 'solved', explanation: praise(study(puzzle, []) ?? now) };
  }
  const before = study(puzzle, tried.slice(0, -1));
  const drop = now.state.last;
  return {
    status: 'failed',
    explanation: before && drop ? fault(puzzle.goal, before, now, drop) : undefined,
  };
}

function isSound({ setup, moves, goal }: Puzzle<XTetris>): boolean {
  if (setup.mode !== 'solo' || moves.length > 0 || !GOALS.some((kind) => kind === goal.kind)) return false;
  const task = taskOf(goal, start(setup));
  return isPuzzlePosition(task.rows, task.pieces) && prove(task, NODES) !== null;
}

const searchingJudge: Judge = {
  isSound,
  judgeTry,
  solution(puzzle, tried) {
    const outcome = study(puzzle, tried)?.outcome;
    return outcome?.chance ? movesOf(outcome.line) : [];
  },
  nudges(puzzle, tried) {
    const now = study(puzzle, tried);
    return now ? hints(now) : [];
  },
};

const judgeOf = ({ goal }: Puzzle<XTetris>): Judge => (goal.kind === 'keep' ? keepJudge : searchingJudge);

export const maker: PuzzleMaker<XTetris> = {
  makePuzzle(level, _setup, random) {
    const { kind, rows, stock, need } = compose(LEVELS[level - 1], random);
    const counts = perPiece((piece) => countOf(stock, PIECES.indexOf(piece)));
    return puzzleOf(rows, counts, kind === 'score' ? { kind, level, target: need } : { kind, level });
  },
  isSound: (puzzle) => judgeOf(puzzle).isSound(puzzle),
  judgeTry: (puzzle, tried) => judgeOf(puzzle).judgeTry(puzzle, tried),
  solution: (puzzle, tried) => judgeOf(puzzle).solution(puzzle, tried),
  nudges: (puzzle, tried) => judgeOf(puzzle).nudges(puzzle, tried),
};
