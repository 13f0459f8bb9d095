// The words for a solo puzzle's idea, its hints and its failed tries.
import { range } from '../../../basics/numbers';
import type { Explanation } from '../../../game/coach';
import type { Goal } from '../../../game/puzzle';
import { HEIGHT } from '../../field';
import { formatMove } from '../../move';
import { PIECES, type Cell } from '../../pieces';
import { play, type Drop, type State } from '../../rules';
import type { XTetris } from '../../types';
import { cellsAfter, explanation, moveHints } from '../judge';
import { cellsOf, countHoles, holesOf } from '../rows';
import { bestWorth, rowsNeeded, rowsToFill, walledColumns } from './bounds';
import { ideaOf, latePieces } from './ideas';
import type { SoloPosition } from './position';
import { FEATS, lineOf, type Outcome } from './search';
import { soloText as text } from './text';

/** A position, and what the search found there. */
export interface Searched {
  readonly state: State;
  readonly position: SoloPosition;
  readonly outcome: Outcome;
}

export function praise({ position, outcome }: Searched): Explanation<XTetris> {
  const idea = ideaOf(position, outcome);
  return explanation(idea ? text.solvedBy[idea] : text.solved);
}

function ideaHint({ position, outcome }: Searched): Explanation<XTetris> {
  const idea = ideaOf(position, outcome);
  if (idea === null)
    return explanation(position.goal === 'score' && position.need === 0 ? text.parReachedHint : text.fitHint);
  if (idea === 'order') return explanation(text.orderHint(latePieces(position, outcome)[0]));
  return explanation(text.ideaHints[idea], idea === 'uncover' ? cellsOf(holesOf(position.rows)) : []);
}

export function hints(searched: Searched): Explanation<XTetris>[] {
  const [move] = searched.outcome.solvable ? lineOf(searched.outcome) : [];
  return move ? [ideaHint(searched), ...moveHints(searched.state, move)] : [];
}

function holeFault({ position }: Searched): Explanation<XTetris> | null {
  const holes = position.goal === 'flat' ? cellsOf(holesOf(position.rows)) : [];
  return holes.length > 0 ? explanation(text.leftHole, holes) : null;
}

function endingFault(goal: Goal, { state, position }: Searched, drop: Drop): Explanation<XTetris> | null {
  if (state.ending === null)
    return position.goal === 'score' && position.need === 0
      ? explanation(text.noRoom, cellsAfter(drop))
      : null;
  if (state.ending === 'overflow') return explanation(text.overflowed, cellsAfter(drop));
  if (state.ending === 'stuck') return explanation(text.noRoom);
  const sentence =
    position.goal === 'clear' ? text.cellsLeft : text.belowPar(state.scores[0], goal.target ?? 0);
  return explanation(sentence, cellsOf(position.rows));
}

function countingFault(goal: Goal, { state, position }: Searched, drop: Drop): Explanation<XTetris> | null {
  const needed = rowsNeeded(position);
  const toFill = rowsToFill(position, needed);
  if (toFill.spare >= 0) {
    const columns = walledColumns(position.rows, toFill);
    const gap = cellsOf(
      range(HEIGHT).map((y) => ((toFill.usable >> y) & 1 ? columns & ~position.rows[y] : 0)),
    );
    return columns ? explanation(text.walledOff(gap.length), gap) : null;
  }
  if (position.goal === 'clear') {
    return explanation(
      text.tooHigh(needed),
      cellsOf(position.rows).filter(([, y]) => y >= needed),
    );
  }
  const affordable = range(needed).findLast((rows) => rowsToFill(position, rows).spare >= 0) ?? 0;
  const fallsShort = drop.completed.length > 0 ? text.smallClear : text.wastedPiece;
  return explanation(
    fallsShort(state.scores[0] + bestWorth(position, affordable), goal.target ?? 0),
    cellsAfter(drop),
  );
}

function spentLastI(before: Searched, { state }: Searched, drop: Drop): Explanation<XTetris> | null {
  const wasNeeded = before.outcome.feats & FEATS.fourRows && drop.completed.length < 4;
  const wasLast = drop.move.piece === 'I' && state.stock.I === 0;
  return wasNeeded && wasLast ? explanation(text.lastISpent, cellsAfter(drop)) : null;
}

function searchedFault(
  before: Searched,
  { state, position, outcome }: Searched,
  drop: Drop,
): Explanation<XTetris> {
  const longest = lineOf(outcome);
  const solution = before.outcome.solvable ? lineOf(before.outcome) : [];
  if (solution.map(formatMove).includes(formatMove(drop.move))) {
    return explanation(text.tooEarly(drop.move.piece), cellsAfter(drop), longest);
  }
  if (countHoles(position.rows) > countHoles(before.position.rows) && !(before.outcome.feats & FEATS.cover)) {
    const isUnderPiece = ([x, y]: Cell): boolean =>
      cellsAfter(drop).some(([column, row]) => column === x && row > y);
    return explanation(text.covered, cellsOf(holesOf(position.rows)).filter(isUnderPiece), longest);
  }
  const { stock } = longest.reduce(play, state);
  const [stranded] = PIECES.filter((piece) => stock[piece] > 0);
  return explanation((longest.length > 0 ? text.deadEnd : text.noPlace)(stranded), cellsAfter(drop), longest);
}

/** Why the goal is out of reach after `drop`: the plainest reason that is true. */
export const fault = (goal: Goal, before: Searched, after: Searched, drop: Drop): Explanation<XTetris> =>
  holeFault(after) ??
  endingFault(goal, after, drop) ??
  spentLastI(before, after, drop) ??
  countingFault(goal, after, drop) ??
  searchedFault(before, after, drop);
