import type { Puzzle, Verdict } from '../../../game/puzzle';
import type { Move } from '../../move';
import type { XTetris } from '../../types';
import type { Judge } from '../judge';
import { stateIn } from '../position';
import { fault, hints, praise, type Searched } from './explanations';
import { isPuzzlePosition, positionOf, SOLO_GOALS } from './position';
import { explore, lineOf, LOST, prove } from './search';

/** Several times what a made puzzle needs, to leave room for IDs from other versions. */
const NODES = 100_000;

/** A try only narrows the search that proved the puzzle sound, so for such a puzzle this is not null. */
export function search(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Searched | null {
  const state = stateIn(puzzle, tried);
  const position = positionOf(puzzle.goal, state);
  const findings = state.ending === 'overflow' ? LOST : explore(position, NODES);
  return findings && { state, position, findings };
}

function judgeTry(puzzle: Puzzle<XTetris>, tried: readonly Move[]): Verdict<XTetris> {
  const now = tried.length > 0 && search(puzzle, tried);
  if (!now) return { status: 'open' };
  if (now.findings.solvable) {
    if (now.state.ending === null) return { status: 'open' };
    return { status: 'solved', explanation: praise(search(puzzle, []) ?? now) };
  }
  const before = search(puzzle, tried.slice(0, -1));
  const drop = now.state.last;
  return {
    status: 'failed',
    explanation: before && drop ? fault(puzzle.goal, before, now, drop) : undefined,
  };
}

function isSound(puzzle: Puzzle<XTetris>): boolean {
  const { setup, moves, goal } = puzzle;
  if (setup.mode !== 'solo' || moves.length > 0 || !SOLO_GOALS.some((kind) => kind === goal.kind))
    return false;
  const position = positionOf(goal, stateIn(puzzle));
  return isPuzzlePosition(position.rows, position.pieces) && prove(position, NODES) !== null;
}

export const soloJudge: Judge = {
  isSound,
  judgeTry,
  solution(puzzle, tried) {
    const findings = search(puzzle, tried)?.findings;
    return findings?.solvable ? lineOf(findings) : [];
  },
  nudges(puzzle, tried) {
    const now = search(puzzle, tried);
    return now ? hints(now) : [];
  },
};
