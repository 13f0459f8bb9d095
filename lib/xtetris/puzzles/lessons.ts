import type { Explanation } from '../../game/coach';
import { range } from '../../basics/numbers';
import type { Goal } from '../../game/puzzle';
import type { Text } from '../../basics/text';
import { HEIGHT, landing } from '../field';
import { formatMove, type Move } from '../move';
import { PIECES, type Cell } from '../pieces';
import { play, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { bestWorth, planRows, rowsNeeded, walledColumns } from './bounds';
import { ideaOf, latePieces } from './ideas';
import { cellsOf, countHoles, holesOf } from './rows';
import { FEATS, movesOf, type Outcome } from './search';
import type { Task } from './task';
import { puzzleText as text } from './text';

/** A position, and what the search found there. */
export interface Study {
  readonly state: State;
  readonly task: Task;
  readonly outcome: Outcome;
}

const explanation = (
  sentence: Text,
  cells: readonly Cell[] = [],
  continuation: Move[] = [],
): Explanation<XTetris> => ({
  sentence,
  cells,
  continuation,
});

export function praise({ task, outcome }: Study): Explanation<XTetris> {
  const idea = ideaOf(task, outcome);
  return explanation(idea ? text.solvedBy[idea] : text.solved);
}

function ideaHint({ task, outcome }: Study): Explanation<XTetris> {
  const idea = ideaOf(task, outcome);
  if (idea === null) return explanation(task.need === 0 ? text.parReachedHint : text.fitHint);
  if (idea === 'order') return explanation(text.orderHint(latePieces(task, outcome)[0]));
  return explanation(text.ideaHints[idea], idea === 'uncover' ? cellsOf(holesOf(task.rows)) : []);
}

/** The piece, then one of its cells. */
export function moveHints({ fields, turn }: State, move: Move): Explanation<XTetris>[] {
  const [[x, y]] = landing(fields[turn ?? 0], move).toSorted((a, b) => a[1] - b[1]);
  return [
    explanation(text.pieceHint(move.piece)),
    explanation(text.cellHint(move.piece, x + 1, y + 1), [[x, y]]),
  ];
}

export function hints(study: Study): Explanation<XTetris>[] {
  const { chance, line } = study.outcome;
  return chance > 0 && line ? [ideaHint(study), ...moveHints(study.state, line.move)] : [];
}

/** Where the piece's cells are once the full rows are gone. */
const remains = ({ cells, completed }: Drop): Cell[] =>
  cells
    .filter(([, y]) => y < HEIGHT && !completed.includes(y))
    .map(([x, y]) => [x, y - completed.filter((row) => row < y).length]);

function endingFault(goal: Goal, { state, task }: Study, drop: Drop): Explanation<XTetris> | null {
  if (state.ending === null) return task.need === 0 ? explanation(text.noRoom, remains(drop)) : null;
  if (state.ending === 'overflow') return explanation(text.overflowed, remains(drop));
  if (state.ending === 'stuck') return explanation(text.noRoom);
  const sentence = task.kind === 'clear' ? text.cellsLeft : text.belowPar(state.scores[0], goal.target ?? 0);
  return explanation(sentence, cellsOf(task.rows));
}

function countingFault(goal: Goal, { state, task }: Study, drop: Drop): Explanation<XTetris> | null {
  const needed = rowsNeeded(task);
  const plan = planRows(task, needed);
  if (plan.spare >= 0) {
    const columns = walledColumns(task.rows, plan);
    const gap = cellsOf(range(HEIGHT).map((y) => ((plan.usable >> y) & 1 ? columns & ~task.rows[y] : 0)));
    return columns ? explanation(text.walledOff(gap.length), gap) : null;
  }
  if (task.kind === 'clear') {
    return explanation(
      text.tooHigh(needed),
      cellsOf(task.rows).filter(([, y]) => y >= needed),
    );
  }
  const affordable = range(needed).findLast((rows) => planRows(task, rows).spare >= 0) ?? 0;
  const fallsShort = drop.completed.length > 0 ? text.smallClear : text.wastedPiece;
  return explanation(
    fallsShort(state.scores[0] + bestWorth(task, affordable), goal.target ?? 0),
    remains(drop),
  );
}

function spentLastI(before: Study, { state }: Study, drop: Drop): Explanation<XTetris> | null {
  const wasNeeded = before.outcome.feats & FEATS.fourRows && drop.completed.length < 4;
  const wasLast = drop.move.piece === 'I' && state.stock.I === 0;
  return wasNeeded && wasLast ? explanation(text.lastISpent, remains(drop)) : null;
}

function searchedFault(before: Study, { state, task, outcome }: Study, drop: Drop): Explanation<XTetris> {
  const longest = movesOf(outcome.line);
  const solution = before.outcome.chance > 0 ? movesOf(before.outcome.line) : [];
  if (solution.map(formatMove).includes(formatMove(drop.move))) {
    return explanation(text.tooEarly(drop.move.piece), remains(drop), longest);
  }
  if (countHoles(task.rows) > countHoles(before.task.rows) && !(before.outcome.feats & FEATS.cover)) {
    const isUnderPiece = ([x, y]: Cell): boolean =>
      remains(drop).some(([column, row]) => column === x && row > y);
    return explanation(text.covered, cellsOf(holesOf(task.rows)).filter(isUnderPiece), longest);
  }
  const { stock } = longest.reduce(play, state);
  const [stranded] = PIECES.filter((piece) => stock[piece] > 0);
  return explanation((longest.length > 0 ? text.deadEnd : text.noPlace)(stranded), remains(drop), longest);
}

/** Why the goal is out of reach after `drop`: the plainest reason that is true. */
export const fault = (goal: Goal, before: Study, after: Study, drop: Drop): Explanation<XTetris> =>
  endingFault(goal, after, drop) ??
  spentLastI(before, after, drop) ??
  countingFault(goal, after, drop) ??
  searchedFault(before, after, drop);
