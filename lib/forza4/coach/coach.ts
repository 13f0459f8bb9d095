import type { Coach, Grade, Explanation, Remark } from '../../game/coach';
import { formatMove, openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { bestLine } from './best-line';
import { faultOf, plainFault, type Fault } from './fault';
import { judge, prospect, type Judgement, type Prospect } from './judge';
import { coachText as text } from './text';

const DEEPEST_MISTAKE = 6;
/** Whatever else it misses, a move that loses this late is a slip, unless its fault is plain. */
const DISTANT_LOSS = 10;
/** Between people, a win is worth less for each move that it lies ahead. */
const WORTH_KEPT_PER_MOVE = 0.9;
/** Of a draw or a distant win, only this many moves are shown. */
const PREVIEW_LENGTH = 8;

function worth(outlook: Prospect): number {
  if (outlook.result === 'draw') return 0;
  return (outlook.result === 'win' ? 1 : -1) * WORTH_KEPT_PER_MOVE ** (outlook.moves - 1);
}

function gradeOf({ depth }: Fault, outlook: Prospect): Grade {
  if (depth === 1) return 'blunder';
  const losesLate = outlook.result === 'loss' && outlook.moves >= DISTANT_LOSS;
  return depth > DEEPEST_MISTAKE || losesLate ? 'slip' : 'mistake';
}

/** A move that keeps the result may still overlook what a beginner should be shown. */
function lessonWithoutFault(
  state: State,
  column: Column,
  { verdict, score }: Judgement,
): Explanation<Forza4> {
  const overlooked = verdict === 'sound' && plainFault(state, column);
  if (overlooked) return { sentence: overlooked.sentence, cells: overlooked.cells, continuation: [] };
  const say = (): Explanation<Forza4>['sentence'] => {
    if (play(state, column).winner !== null) return text.four;
    if (openColumns(state).length === 1) return text.onlyMove;
    if (score === 0) return text.keepsDraw;
    return (score > 0 ? text.keepsWin : text.staysLost)[verdict === 'best' ? 'best' : 'sound'];
  };
  return { sentence: say(), cells: [], continuation: [] };
}

function review(solver: Solver, state: State, column: Column): Remark<Forza4> {
  const scores = solver.columnScores(state);
  const judgement = judge({ scores }, column);
  const { score, bestScore, bestColumns, verdict, mistake } = judgement;
  const outlook = prospect(score, state.moves.length);
  const fault = mistake ? faultOf(solver, state, column) : null;
  const { sentence, cells, continuation } = fault ?? lessonWithoutFault(state, column, judgement);
  return {
    grade: fault && gradeOf(fault, outlook),
    reason: fault && fault.reason,
    // When the sentence is about the win that was missed, the opponent's line would contradict it.
    explanation: { sentence, cells, continuation: fault?.isAboutOwnWin ? [] : continuation },
    best: bestColumns,
    // A slower win gives up nothing, but a lost game can still be thrown away by ending it early.
    loss: score > 0 ? 0 : worth(prospect(bestScore, state.moves.length)) - worth(outlook),
    standing: state.turn === 0 ? worth(outlook) : 0 - worth(outlook),
    details: {
      score,
      best: bestColumns.map(formatMove),
      bestScore,
      scores,
      verdict,
      cells: fault ? cells.map(([x, y]) => [x + 1, y + 1]) : [],
      refutation: continuation.map(formatMove),
    },
  };
}

function bestPlay(solver: Solver, state: State): Column[] {
  if (state.turn === null) return [];
  const outlook = prospect(solver.score(state), state.moves.length);
  const endsSoon = outlook.result !== 'draw' && outlook.moves < DISTANT_LOSS;
  return bestLine(solver, state, endsSoon ? {} : { length: PREVIEW_LENGTH });
}

export const createCoach = (solver: () => Solver): Coach<Forza4> => ({
  review: (state, column) => review(solver(), state, column),
  bestPlay: (state) => bestPlay(solver(), state),
});
