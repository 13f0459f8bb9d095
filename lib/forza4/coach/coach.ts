import { sentences, type Text } from '../../basics';
import { countedFromOne, gradeFor, type Coach, type Explanation, type Grade, type Remark } from '../../game';
import { People } from '../people/people';
import { expectedShare } from '../people/share';
import { formatMove, openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { bestColumn, bestLine } from './best-line';
import { describeBest, explain, plainFault, showWin, subtleFault, type Fault } from './explain';
import { judge, prospect, type Judgement } from './judge';
import { coachText as text, plainNames } from './text';
import { landing, moverOf, openThreats } from './threats';
import { winOf, type Win } from './win';
import { winText } from './win-text';

// These limits were chosen by hand.
/** A move that keeps the result is still graded if it lowers the mover's expected share of the point this much. */
const GRADED_COST = 0.25;
/** A win of this many moves or more is distant. */
const DISTANT_WIN = 10;
/** Of a draw or a distant win, only this many moves are shown. */
const PREVIEW_LENGTH = 8;

/** A move, with the solver's judgement and what it costs in a game between people. */
interface WeighedMove extends Judgement {
  readonly column: Column;
  /** The mover's expected share of the point after it. */
  readonly share: number;
  readonly cost: number;
  readonly isGraded: boolean;
}

/** What a graded move did wrong, and what should have been played. */
interface Criticism {
  readonly fault: Fault;
  readonly explanation: Explanation<Forza4>;
  readonly missed: Explanation<Forza4>;
  readonly refutation: readonly Column[];
}

function weighMoves(state: State, scores: readonly (number | null)[]): WeighedMove[] {
  const judged = openColumns(state).map((column) => {
    const judgement = judge(scores, column);
    return { ...judgement, column, share: 1 - expectedShare(play(state, column), -judgement.score) };
  });
  const bestShare = Math.max(...judged.filter(({ verdict }) => verdict === 'best').map(({ share }) => share));
  return judged.map((move) => {
    if (move.verdict === 'best') return { ...move, cost: 0, isGraded: false };
    // Rounded as `analyze` prints it, so that the grade always agrees with the printed cost.
    const cost = Math.max(0, Math.round(1000 * (bestShare - move.share)) / 1000);
    const isGraded = move.mistake || cost >= GRADED_COST || plainFault(state, move.column) !== null;
    return { ...move, cost, isGraded };
  });
}

/** A fault that one look shows is a blunder whatever it costs, unless the move still wins. */
const gradeOf = ({ reason }: Fault, { score, cost }: WeighedMove): Grade =>
  reason in plainNames && score <= 0 ? 'blunder' : gradeFor(cost);

/** The mover's win, if it takes more than one move. */
const winToExplain = (solver: Solver, state: State, score: number): Win | null =>
  score > 0 && openThreats(state, moverOf(state)).length === 0 ? winOf(solver, state) : null;

/** Explains a missed win, and adds the opponent's reply that draws, or that wins by `line`. */
function withReply(solver: Solver, next: State, fault: Fault, line: readonly Column[]): Explanation<Forza4> {
  const { sentence, cells, lines } = fault;
  const score = solver.score(next);
  if (score < 0) return { sentence: sentences(sentence, text.winsLater), cells, lines, continuation: [] };
  const continuation = score > 0 ? line : [bestColumn(solver, next, score)];
  const outcome = (score > 0 ? text.nowWins : text.nowHolds)(moverOf(next), landing(next, continuation[0]));
  return { sentence: sentences(sentence, outcome), cells, lines, continuation };
}

function criticise(solver: Solver, state: State, { column, score, bestScore }: WeighedMove): Criticism {
  const next = play(state, column);
  const plain = plainFault(state, column);
  const own = winToExplain(solver, state, bestScore);
  const rival = plain ? null : winToExplain(solver, next, -score);
  const fault = plain ?? subtleFault(state, column, own, rival);
  const refutation = rival?.continuation ?? (score < 0 ? bestLine(solver, next) : []);
  return {
    fault,
    refutation,
    explanation: fault.isAboutOwnWin
      ? withReply(solver, next, fault, refutation)
      : { sentence: fault.sentence, cells: fault.cells, lines: fault.lines, continuation: refutation },
    missed: own
      ? showWin(own, winText.missed(own))
      : describeBest(state, bestColumn(solver, state, bestScore), bestScore),
  };
}

function praise(state: State, { column, verdict, score }: WeighedMove): Text {
  if (play(state, column).winner !== null) return text.four;
  if (openColumns(state).length === 1) return text.onlyMove;
  if (score === 0) return text.keepsDraw;
  return (score > 0 ? text.keepsWin : text.staysLost)[verdict === 'best' ? 'best' : 'sound'];
}

function review(solver: Solver, state: State, column: Column): Remark<Forza4> {
  const scores = solver.columnScores(state);
  const moves = weighMoves(state, scores);
  const [move] = moves.filter((other) => other.column === column);
  const { score, bestScore, bestColumns, verdict, share, cost } = move;
  const { fault, explanation, missed, refutation = [] } = move.isGraded ? criticise(solver, state, move) : {};
  const ungraded = moves.filter(({ isGraded }) => !isGraded).map((other) => other.column);
  const chances = state.turn === 0 ? share : 1 - share;
  return {
    grade: fault ? gradeOf(fault, move) : null,
    reason: fault?.reason ?? null,
    explanation: explanation ?? { sentence: praise(state, move), cells: [], continuation: [] },
    missed,
    best: bestColumns,
    loss: cost,
    cost,
    chances,
    threwWin: verdict === 'threw-win',
    difficulty: fault && new People(solver, state).ratingToFind(ungraded),
    details: {
      score,
      best: bestColumns.map(formatMove),
      bestScore,
      scores,
      verdict,
      cells: countedFromOne(fault?.cells),
      lines: (fault?.lines ?? []).map(countedFromOne),
      refutation: refutation.map(formatMove),
      missed: missed && bestScore > 0 ? missed.continuation.map(formatMove) : [],
    },
  };
}

function bestPlay(solver: Solver, state: State): Column[] {
  if (state.turn === null) return [];
  const outlook = prospect(solver.score(state), state.moves.length);
  const endsSoon = outlook.result !== 'draw' && outlook.moves < DISTANT_WIN;
  return bestLine(solver, state, endsSoon ? {} : { length: PREVIEW_LENGTH });
}

export const createCoach = (solver: () => Solver): Coach<Forza4> => ({
  review: (state, column) => review(solver(), state, column),
  explain: (state, column) => explain(solver(), state, column),
  bestPlay: (state) => bestPlay(solver(), state),
});
