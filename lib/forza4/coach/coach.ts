import { sentences, type Text } from '../../basics';
import { countedFromOne, explanation, gradeFor, type Coach, type Explanation, type Remark } from '../../game';
import { People } from '../people/people';
import { expectedShare } from '../people/share';
import { formatMove, openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { bestLine } from './best-line';
import { criticise } from './criticism';
import { explain, plainFault, urgentMove } from './explain';
import { judge, prospect, type Judgement } from './judge';
import { describeMove } from './narration';
import { coachText as text, plainNames } from './text';

// These limits were chosen by hand.
/** A move that keeps the result is still graded if it lowers the mover's expected share of the point this much. */
const GRADED_COST = 0.25;
/** A slip that costs less is not worth a player's time. */
const SMALL_COST = 0.1;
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

function standing(state: State, { verdict, score }: WeighedMove, moves: readonly WeighedMove[]): Text {
  const outlook = prospect(score, state.moves.length);
  if (outlook.result === 'win' && outlook.moves >= DISTANT_WIN) return text.winsFarOff;
  if (moves.filter((other) => !other.mistake).length === 1) return score > 0 ? text.onlyWin : text.onlyDraw;
  if (score === 0) return text.keepsDraw;
  return (score > 0 ? text.keepsWin : text.staysLost)[verdict === 'best' ? 'best' : 'sound'];
}

/** What an ungraded move does on the board, and how it compares with the others. */
function praise(state: State, move: WeighedMove, moves: readonly WeighedMove[]): Explanation<Forza4> {
  const { column } = move;
  if (play(state, column).winner !== null) return explanation(text.four);
  if (moves.length === 1) return explanation(text.onlyMove);
  const urgent = urgentMove(state, column);
  if (urgent) return { ...urgent, continuation: [] };
  const seen = describeMove(state, column);
  const sentence = sentences(seen?.sentence, standing(state, move, moves));
  return { ...(seen ?? explanation(sentence)), sentence };
}

function review(solver: Solver, state: State, column: Column): Remark<Forza4> {
  const scores = solver.columnScores(state);
  const moves = weighMoves(state, scores);
  const [move] = moves.filter((other) => other.column === column);
  const { score, bestScore, bestColumns, verdict, share, cost } = move;
  const {
    fault,
    refutation = [],
    missedWin = [],
    ...words
  } = move.isGraded ? criticise(solver, state, column, move) : {};
  const isPlain = fault !== undefined && fault.reason in plainNames;
  // To avoid a plain fault, a player need not find the best move.
  const avoiding = moves.filter((other) => (isPlain ? !plainFault(state, other.column) : !other.isGraded));
  const chances = state.turn === 0 ? share : 1 - share;
  return {
    // A fault that one look shows is a blunder whatever it costs, unless the move still wins.
    grade: fault ? (isPlain && score <= 0 ? 'blunder' : gradeFor(cost)) : null,
    reason: fault?.reason ?? null,
    explanation: praise(state, move, moves),
    best: bestColumns,
    isMinor: !isPlain && cost < SMALL_COST,
    ...words,
    wasLost: bestScore < 0,
    loss: cost,
    cost,
    chances,
    threwWin: verdict === 'threw-win',
    difficulty: fault && new People(solver, state).ratingToFind(avoiding.map((other) => other.column)),
    details: {
      score,
      best: bestColumns.map(formatMove),
      bestScore,
      scores,
      verdict,
      cells: countedFromOne(fault?.cells),
      lines: (isPlain ? [] : (fault?.lines ?? [])).map(countedFromOne),
      refutation: refutation.map(formatMove),
      missed: missedWin.map(formatMove),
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
