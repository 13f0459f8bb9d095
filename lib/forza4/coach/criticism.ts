// What the review says of a graded move: what it did wrong, and what would have been better.
import { bestBy, sentences } from '../../basics';
import { explanation, isAmong, type Explanation, type Remark } from '../../game';
import { openColumns, play, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { Forza4 } from '../types';
import { ADVICE, distantAdvice, WAITING } from './advice';
import { bestColumn, bestLine } from './best-line';
import { plainFault, showWin, subtleFault, urgentMove, type Fault } from './explain';
import { emptyCells, foursCompletedAt, waysThrough, type Four } from './fours';
import { prospect, type Judgement } from './judge';
import { describeMove, narrate } from './narration';
import { narrationText } from './narration-text';
import { coachText as text } from './text';
import { landing, moverOf, openThreats, waiterOf } from './threats';
import { winOf, type Win } from './win';
import { winText } from './win-text';

interface Words extends Pick<Remark<Forza4>, 'explanation' | 'best' | 'isMissedWin' | 'advice' | 'isMinor'> {
  readonly missed: Explanation<Forza4>;
}

export interface Criticism extends Words, Pick<Remark<Forza4>, 'simpler'> {
  readonly fault: Fault;
  /** The opponent's win after the move, and the mover's own that it passed over. Either may be empty. */
  readonly refutation: readonly Column[];
  readonly missedWin: readonly Column[];
}

/** A graded move, with what the solver found. */
interface Case extends Judgement {
  readonly solver: Solver;
  readonly state: State;
  readonly column: Column;
  readonly next: State;
  readonly fault: Fault;
  /** The win that the fault is about, the mover's or the opponent's. A plain fault has none. */
  readonly win: Win | null;
  readonly refutation: readonly Column[];
}

/** A longer win is distant. Below this rating it is explained only by what stands on the board. */
const LONGEST_NEAR = 6;
const READS_DISTANT_WINS = 1500;
/** The whole explanation of a win this short suits any player. */
const LONGEST_SIMPLE = 2;
/** The rule of thumb is given only if the better cell is in the most fours, and in this many more than the one played. */
const CLEARLY_MORE = 3;

/** The mover's win, if it takes more than one move. */
const winToExplain = (solver: Solver, state: State, score: number): Win | null =>
  score > 0 && openThreats(state, moverOf(state)).length === 0 ? winOf(solver, state) : null;

/** The fours between which the loser cannot choose at the end of a win, the winning one first. */
function lastFours(from: State, { continuation, winner, discs, cells }: Win): Four[] {
  const last = continuation.slice(0, -2).reduce(play, from);
  return [...discs.slice(-1), ...cells].flatMap((cell) => foursCompletedAt(last, cell, winner));
}

/** Adds to the sentence on a missed win what the opponent can do now. */
function withOutcome(
  { solver, next, score, refutation }: Case,
  shown: Omit<Explanation<Forza4>, 'continuation'>,
): Explanation<Forza4> {
  const [rival, moves] = [moverOf(next), (refutation.length + 1) / 2];
  const outcome = score > 0 ? text.winsLater : score < 0 ? text.nowWins(rival, moves) : text.nowHolds(rival);
  const continuation = score === 0 ? [bestColumn(solver, next, 0)] : refutation;
  return {
    cells: shown.cells,
    lines: shown.lines,
    sentence: sentences(shown.sentence, outcome),
    continuation,
  };
}

function betterMove(
  { state, bestScore }: Case,
  column: Column,
  seen: Explanation<Forza4> | null,
): Explanation<Forza4> {
  const shown = seen ?? explanation(narrationText.plays(moverOf(state), landing(state, column)));
  const outcome = text.withBestPlay[prospect(bestScore, state.moves.length).result];
  return { ...shown, sentence: sentences(shown.sentence, outcome), continuation: [column] };
}

/** A best move that lies in one of the opponent's fours, or takes the cell on which the win starts. */
function prevention(found: Case, fours: readonly Four[]): Explanation<Forza4> | undefined {
  const { state, bestColumns, win } = found;
  const [shown] = bestColumns.flatMap((column) => {
    const cell = landing(state, column);
    const four = fours.find((each) => isAmong(each, cell));
    return four
      ? betterMove(found, column, {
          ...explanation(text.spoils(cell, waiterOf(state), four), [cell]),
          lines: [four],
        })
      : [];
  });
  const first = bestColumns.find((column) => win && isAmong([win.first], landing(state, column)));
  if (shown || first === undefined) return shown;
  return betterMove(found, first, explanation(text.takesFirst(landing(state, first), waiterOf(state))));
}

function anyBest(found: Case): Explanation<Forza4> {
  const { solver, state, bestScore, fault } = found;
  const column = bestColumn(solver, state, bestScore);
  const staysOut =
    fault.reason === 'under-threat' &&
    explanation<Forza4>(text.staysOut(landing(state, column), fault.cells[0]), fault.cells);
  return urgentMove(state, column) ?? betterMove(found, column, staysOut || describeMove(state, column));
}

/** The whole explanation, by the idea of the win. */
function fullWords(found: Case): Words {
  const { next, fault, win, refutation, bestColumns } = found;
  const { sentence, cells, lines, reason, depth, isAboutOwnWin } = fault;
  const prevented = win && !isAboutOwnWin && prevention(found, lastFours(next, win));
  const missed = win && isAboutOwnWin ? showWin(win, winText.wins(win)) : prevented || anyBest(found);
  const [better] = missed.continuation;
  // Advice on how to prevent a win fits only if the better move does that, and advice to look ahead only if it is near.
  const fits =
    (isAboutOwnWin || !win || prevented || reason === 'double-threat') &&
    (depth <= LONGEST_NEAR || WAITING.test(reason));
  // The sentence on a missed win names only its first move, so the rest is left to the steps that show it.
  const marks = win && reason.startsWith('missed-') ? { sentence, cells: [win.first] } : fault;
  return {
    explanation: isAboutOwnWin
      ? withOutcome(found, marks)
      : { sentence, cells, lines, continuation: win ? refutation : [cells[0][0]] },
    missed,
    best: [better, ...bestColumns.filter((other) => other !== better)],
    isMissedWin: isAboutOwnWin,
    advice: fits ? ADVICE[reason] : undefined,
  };
}

/** Of a near win only the idea is named, and its steps say the rest. */
function shortWords({ state, fault, refutation }: Case, win: Win): Partial<Words> {
  if (!fault.isAboutOwnWin) return { explanation: explanation(winText.gist(win), [], refutation) };
  const [{ explanation: first }] = narrate(state, win.continuation);
  return { missed: { ...first, continuation: win.continuation } };
}

/** A distant win whose first move puts a third disc in the four that wins in the end. */
function builtWords(found: Case, win: Win): Words | undefined {
  const {
    state,
    next,
    fault: { isAboutOwnWin },
    refutation,
  } = found;
  const from = isAboutOwnWin ? state : next;
  const [four] = lastFours(from, win);
  if (!four || !isAmong(four, win.first) || emptyCells(from, four).length > 2) return undefined;
  const shown = { cells: [win.first], lines: [four] };
  const missed = isAboutOwnWin
    ? { ...shown, sentence: text.builds(win.winner, win.first, four), continuation: win.continuation }
    : prevention(found, [four]);
  const sentence = (isAboutOwnWin ? text.missedBuilding : text.allowsBuilding)(win.winner, win.first, four);
  return (
    missed && {
      explanation: isAboutOwnWin
        ? { ...withOutcome(found, { ...shown, sentence }), continuation: [] }
        : { ...shown, sentence, continuation: refutation },
      missed,
      best: missed.continuation.slice(0, 1),
      isMissedWin: isAboutOwnWin,
      advice: isAboutOwnWin ? distantAdvice.build : distantAdvice.spoil,
    }
  );
}

/** Of any other distant win no line is shown. A rule of thumb is given if it clearly picks a best move; else there is nothing to learn. */
function ruleOfThumb(found: Case, win: Win): Words {
  const { state, column, bestColumns, fault } = found;
  const foursAt = (other: Column): Four[] => waysThrough(state, other);
  const [better] = bestBy(bestColumns, (other) => foursAt(other).length);
  const [many, few] = [foursAt(better), foursAt(column)];
  const applies =
    many.length >= few.length + CLEARLY_MORE &&
    openColumns(state).every((other) => foursAt(other).length <= many.length);
  const [good, bad] = [landing(state, better), landing(state, column)];
  const ways = {
    ...explanation<Forza4>(text.moreFours(good, many.length, bad, few.length), [good]),
    lines: many,
  };
  return {
    explanation: explanation(
      (fault.isAboutOwnWin ? text.missedFarOff : text.allowsFarOff)(win.winner, win.length),
    ),
    missed: betterMove(found, better, applies ? ways : describeMove(state, better)),
    best: [better],
    isMissedWin: false,
    advice: applies ? distantAdvice.room : undefined,
    ...(!applies && { isMinor: true }),
  };
}

function wordsFor(found: Case): Words & Pick<Criticism, 'simpler'> {
  const { win, fault } = found;
  if (!win || fault.depth <= LONGEST_SIMPLE || fault.reason === 'wasted-threat') return fullWords(found);
  if (win.idea !== 'deep' && fault.depth <= LONGEST_NEAR)
    return { ...fullWords(found), simpler: shortWords(found, win) };
  const built = builtWords(found, win);
  if (win.idea === 'deep') return built ?? ruleOfThumb(found, win);
  // The rule of thumb names no idea, so the review must not send the player to the lesson on one.
  const simpler = built ?? { ...ruleOfThumb(found, win), reason: 'deep' };
  return { ...fullWords(found), simpler: { ...simpler, below: READS_DISTANT_WINS } };
}

export function criticise(solver: Solver, state: State, column: Column, judgement: Judgement): Criticism {
  const { score, bestScore } = judgement;
  const next = play(state, column);
  const plain = plainFault(state, column);
  const own = winToExplain(solver, state, bestScore);
  const rival = plain ? null : winToExplain(solver, next, -score);
  const fault = plain ?? subtleFault(state, column, own, rival);
  const refutation = rival?.continuation ?? (score < 0 ? bestLine(solver, next) : []);
  const win = plain ? null : fault.isAboutOwnWin ? own : rival;
  const words = wordsFor({ ...judgement, solver, state, column, next, fault, win, refutation });
  return {
    ...words,
    fault,
    refutation,
    missedWin: own?.continuation ?? (bestScore > 0 ? [words.best[0]] : []),
  };
}
