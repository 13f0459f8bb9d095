// The coach: grades a move against the expert's, and says what a good move is for.
import type { Text, Wording } from '../../basics';
import { countedFromOne, GRADES, opponent } from '../../game';
import type { Coach, Explanation, Grade, Remark } from '../../game';
import { predictBest, predictMove, type Prediction } from '../cpu/brain';
import { isSameMove } from '../cpu/placements';
import { VERSUS_NODES } from '../cpu/versus';
import { formatMove } from '../move';
import { ratingToPlay, strongImpressions } from '../people/model';
import type { Move } from '../pieces';
import { LARGEST_CLEAR, mostRowsWith, play, type State } from '../rules';
import type { XTetris } from '../types';
import { chancesOf } from './chances';
import { faultOf } from './fault';
import { clearsOf, firstAttack, largestClear, lineOf, runsOut, type Line, type Turn } from './line';
import { coachText, purposeText as text } from './text';
import { coveredCells, towerIn } from './visible';

/** What a good move is for. */
interface Purpose {
  /** Follows the name of the move, and has no full stop. */
  readonly phrase: Text;
  /** The last turn of the line that is needed to show it. */
  readonly until?: Turn;
}

/** The fewest moves of a line that are shown. */
const SHORTEST_SHOWN = 3;

function clearing({ first: { rows, inverted } }: Line): Purpose | null {
  if (rows === 0) return null;
  return { phrase: inverted > 0 ? text.attacks(rows) : text.clears(rows) };
}

function tower(line: Line): Purpose | null {
  const until = towerIn(line);
  return until ? { phrase: until === line.first ? text.liftsStack : text.startsTower, until } : null;
}

/** The move covers cells, but only in rows that the opponent is expected to invert. */
function aboveAttack({ first, theirs }: Line): Purpose | null {
  const attack = firstAttack(theirs);
  const covered = coveredCells(first.before.fields[first.seat], first);
  if (!attack || covered.length === 0 || covered.some(([, y]) => y >= attack.inverted)) return null;
  return { phrase: text.aboveAttack, until: attack };
}

/** The move takes the last piece of a kind, with which the opponent could clear two rows or more at once. */
function lastPiece({ first: { seat, move, after } }: Line): Purpose | null {
  if (after.setup.mode === 'solo' || after.turn === null || after.stock[move.piece] > 0) return null;
  const rows = mostRowsWith(after, opponent(seat), [move.piece]);
  return rows > 1 ? { phrase: text.takesLast(move.piece, rows) } : null;
}

/** The move takes an I, and the I pieces run out before either player has cleared four rows. */
function usingUp(line: Line): Purpose | null {
  const { first, own, theirs } = line;
  const until = runsOut(line, 'I');
  if (first.move.piece !== 'I' || !until || theirs.length === 0) return null;
  return clearsOf([...own, ...theirs], LARGEST_CLEAR) === 0 ? { phrase: text.usesUpI, until } : null;
}

function preparing({ own }: Line): Purpose | null {
  const until = largestClear(own);
  return until ? { phrase: text.prepares(until.move.piece, until.rows, until.wait), until } : null;
}

function fitting({ first }: Line): Purpose {
  const cells = coveredCells(first.before.fields[first.seat], first);
  return { phrase: cells.length > 0 ? text.covers(cells.length) : text.leavesNoHole };
}

/** What the first of `moves` is for, in a sentence about `subject`. The other moves are the expected continuation. */
function purposeOf(state: State, moves: readonly Move[], subject: Wording): Explanation<XTetris> {
  const line = lineOf(state, moves);
  const purposes = [clearing, tower, aboveAttack, lastPiece, usingUp, preparing].map((test) => test(line));
  const { phrase, until } = purposes.find(Boolean) ?? fitting(line);
  const continuation = moves.slice(0, Math.max(SHORTEST_SHOWN, until?.number ?? 0));
  return { sentence: text.sentence(subject, phrase), cells: [], continuation };
}

/** The points that a move must give up to earn each grade. Set by hand. */
const LEAST_LOSS: Record<Grade, number> = { blunder: 9, mistake: 5, slip: 2 };

/** With its first move given, a versus search needs only half of the nodes to see as much. */
const predict = (state: State, move: Move): Prediction =>
  predictMove(state, move, state.setup.mode === 'versus' ? VERSUS_NODES / 2 : undefined);

/**
 * The rating that finds a better move: the expert's, or one that a strong player values at half of the loss or more
 * above the move played.
 */
function difficultyOf(state: State, played: Move, best: Move, loss: number): number {
  const seen = strongImpressions(state);
  const valueOf = (wanted: Move): number =>
    seen.find(({ move }) => isSameMove(move, wanted))?.value ?? -Infinity;
  const bar = valueOf(played) + Math.min(loss, LEAST_LOSS.blunder) / 2;
  const better = seen
    .filter(({ move, value }) => value >= bar || isSameMove(move, best))
    .map(({ move }) => move);
  return ratingToPlay(state, (move) => better.includes(move));
}

type Commentary = Pick<Remark<XTetris>, 'reason' | 'explanation' | 'missed' | 'difficulty'>;

function criticism(state: State, played: Prediction, best: Prediction, loss: number): Commentary {
  const { reason, phrase, cells, shownBy = 1 } = faultOf(state, played.line, best.line);
  return {
    reason,
    explanation: { sentence: coachText.thisDrop(phrase), cells, continuation: played.line.slice(1, shownBy) },
    missed: purposeOf(state, best.line, formatMove(best.move)),
    difficulty: difficultyOf(state, played.move, best.move, loss),
  };
}

function approval(state: State, { line }: Prediction, isBest: boolean): Commentary {
  const { sentence } = purposeOf(state, line, isBest ? coachText.expertsMove : coachText.asGood);
  return { reason: null, explanation: { sentence, cells: [], continuation: [] } };
}

function detailsOf({ explanation, missed }: Commentary): object {
  return {
    cells: countedFromOne(explanation.cells),
    follows: explanation.continuation.map(formatMove),
    missed: missed?.continuation.map(formatMove) ?? [],
  };
}

function review(state: State, move: Move): Remark<XTetris> {
  const best = predictBest(state);
  const played = isSameMove(move, best.move) ? best : predict(state, move);
  const loss = Math.max(0, Math.round(10 * (best.value - played.value)) / 10);
  const earned = GRADES.find((grade) => loss >= LEAST_LOSS[grade]) ?? null;
  const grade = play(state, move).ending === 'overflow' ? 'blunder' : earned;
  const commentary = grade ? criticism(state, played, best, loss) : approval(state, played, played === best);
  const [bestChances, chances] = [best, played].map(({ value }) => chancesOf(state, value));
  return {
    ...commentary,
    grade,
    best: [best.move],
    loss,
    cost: Math.max(0, bestChances - chances),
    chances: state.turn === 0 ? chances : 1 - chances,
    threwWin: grade !== null && state.setup.mode === 'versus' && bestChances > 0.5 && chances <= 0.5,
    details: detailsOf(commentary),
  };
}

export const coach: Required<Coach<XTetris>> = {
  review,
  explain: (state, move) => purposeOf(state, predict(state, move).line, formatMove(move)),
  bestPlay: (state) => (state.turn === null ? [] : predictBest(state).line.slice(0, SHORTEST_SHOWN)),
};
