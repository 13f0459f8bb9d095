// What the review says of a graded move: what it did wrong, and what would have been better.
import { sentences } from '../../basics';
import { explanation, isAmong, type Explanation, type Remark } from '../../game';
import { play, type Cell, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { adviceOn } from './advice';
import { bestColumn, bestLine } from './best-line';
import { plainFault, showWin, subtleFault, urgentMove, type Fault } from './explain';

import { prospect, type Judgement } from './judge';
import { describeMove } from './narration';
import { narrationText } from './narration-text';
import { coachText as text } from './text';
import { landing, moverOf, openThreats, waiterOf } from './threats';
import { winOf, type Win } from './win';
import { winText } from './win-text';

export interface Criticism extends Pick<
  Remark<Forza4>,
  'explanation' | 'missed' | 'isMissedWin' | 'gist' | 'advice' | 'best'
> {
  readonly fault: Fault;
  /** The opponent's win after the move, and the mover's own that it passed over. Either may be empty. */
  readonly refutation: readonly Column[];
  readonly missedWin: readonly Column[];
}

/** The mover's win, if it takes more than one move. */
const winToExplain = (solver: Solver, state: State, score: number): Win | null =>
  score > 0 && openThreats(state, moverOf(state)).length === 0 ? winOf(solver, state) : null;

/** Explains a missed win, and adds what the opponent can do now. `line` is the opponent's win, if there is one. */
function withOutcome(
  solver: Solver,
  next: State,
  fault: Fault,
  line: readonly Column[],
): Explanation<Forza4> {
  const score = solver.score(next);
  const outcome =
    score < 0
      ? text.winsLater
      : score > 0
        ? text.nowWins(moverOf(next), (line.length + 1) / 2)
        : text.nowHolds(moverOf(next));
  const continuation = score === 0 ? [bestColumn(solver, next, score)] : line;
  const isLine = fault.reason.startsWith('missed-') && fault.depth > 1;
  // The sentence on a longer win names only its first move, so the rest is left to the steps that show it.
  const marks = isLine ? { cells: fault.cells.slice(0, 1) } : { cells: fault.cells, lines: fault.lines };
  return { ...marks, sentence: sentences(fault.sentence, outcome), continuation };
}

/** One of the best moves, with what it does about the fault, if that can be seen. */
function defence(
  solver: Solver,
  state: State,
  fault: Fault,
  { bestColumns, bestScore }: Judgement,
): Explanation<Forza4> {
  const spoiled = (column: Column): readonly Cell[] | undefined =>
    fault.lines?.find((four) => isAmong(four, landing(state, column)));
  const usual = bestColumn(solver, state, bestScore);
  const urgent = urgentMove(state, usual);
  if (urgent) return urgent;
  const column = bestColumns.find(spoiled) ?? usual;
  const [cell, four] = [landing(state, column), spoiled(column)];
  const seen: Explanation<Forza4> = four
    ? { ...explanation(text.spoils(cell, waiterOf(state), four), [cell]), lines: [four] }
    : fault.reason === 'under-threat'
      ? explanation(text.staysOut(cell, fault.cells[0]), fault.cells)
      : (describeMove(state, column) ?? explanation(narrationText.plays(moverOf(state), cell)));
  const outcome = text.withBestPlay[prospect(bestScore, state.moves.length).result];
  return { ...seen, sentence: sentences(seen.sentence, outcome), continuation: [column] };
}

export function criticise(solver: Solver, state: State, column: Column, judgement: Judgement): Criticism {
  const { score, bestScore } = judgement;
  const next = play(state, column);
  const plain = plainFault(state, column);
  const own = winToExplain(solver, state, bestScore);
  const rival = plain ? null : winToExplain(solver, next, -score);
  const fault = plain ?? subtleFault(state, column, own, rival);
  const refutation = rival?.continuation ?? (score < 0 ? bestLine(solver, next) : []);
  const missed =
    own && fault.isAboutOwnWin ? showWin(own, winText.wins(own)) : defence(solver, state, fault, judgement);
  const [better] = missed.continuation;

  return {
    fault,
    refutation,
    missed,
    missedWin: own?.continuation ?? (bestScore > 0 ? [better] : []),
    best: [better, ...judgement.bestColumns.filter((other) => other !== better)],
    explanation: fault.isAboutOwnWin
      ? withOutcome(solver, next, fault, refutation)
      : { sentence: fault.sentence, cells: fault.cells, lines: fault.lines, continuation: refutation },
    isMissedWin: fault.isAboutOwnWin,
    gist: fault.gist,
    advice: adviceOn(state, fault, column, better),
  };
}
