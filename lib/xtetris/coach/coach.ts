// The coach: puts the verdict on a move into words, and says what a good move is for.
import { join, sentences, type Text, type Wording } from '../../basics';
import { countedFromOne, explanation } from '../../game';
import type { Coach, Explanation, Remark } from '../../game';
import { predictBest, predictMove } from '../cpu/brain';
import { isSameMove } from '../cpu/placements';
import { VERSUS_NODES } from '../cpu/versus';
import { formatMove } from '../move';
import { ratingToPlay, strongImpressions } from '../people/model';
import type { Move } from '../pieces';
import type { State } from '../rules';
import type { XTetris } from '../types';
import { chancesOf } from './chances';
import { isDoubtful, lineOf, SOON } from './line';
import { largerClear, purposesOf, type Purpose } from './purpose';
import { coachText as text, purposeText } from './text';
import { AS_GOOD, verdictOn, type Verdict } from './verdict';
import { coveredBy } from './visible';

/** The fewest moves that a hint and the best play show. */
const SHORTEST_SHOWN = 3;
/** In points: a better move need not be better by more than this to count as found. */
const PLAINLY_BETTER = 4.5;

/** A sentence about `subject`, the first of `moves`, and as many of the moves as show that it is true. */
const told = (
  subject: Wording,
  { phrase, until, cells }: Purpose,
  moves: readonly Move[],
): Explanation<XTetris> =>
  explanation(text.sentence(subject, phrase), cells, moves.slice(0, until?.number ?? 1));

function purposeOf(state: State, moves: readonly Move[]): Purpose {
  const line = lineOf(state, moves);
  const isTidy = coveredBy(state, line.first).length === 0;
  return purposesOf(line).at(0) ?? { phrase: isTidy ? purposeText.leavesNoHole : purposeText.coversCheaply };
}

/**
 * The rating that finds a better move: the expert's, or one that a strong player values at half of the loss or more
 * above the move played.
 */
function difficultyOf(state: State, { played, better, values }: Verdict): number {
  const seen = strongImpressions(state);
  const own = seen.find(({ move }) => isSameMove(move, played.move))?.value ?? -Infinity;
  const bar = own + Math.min((values[0] - values[1]) / 2, PLAINLY_BETTER);
  const found = seen.filter(({ move, value }) => value >= bar || isSameMove(move, better.move));
  return ratingToPlay(state, (move) => found.some((each) => each.move === move));
}

/** Without a fault, the better move is credited only with a larger clear than the one played, which its line shows. */
function advantageOf(state: State, verdict: Verdict): Purpose | undefined {
  const [played, better] = [verdict.played, verdict.better].map(({ line }) => lineOf(state, line));
  const purpose = played.first.rows > 0 && better.first.rows === 0 ? largerClear(played, better) : undefined;
  const clear = purpose?.until;
  if (!clear || isDoubtful(better, clear, played.first)) return undefined;
  // In versus too much happens on the way to a distant clear.
  return clear.wait < SOON || state.setup.mode === 'solo' ? purpose : undefined;
}

type Commentary = Pick<Remark<XTetris>, 'reason' | 'explanation' | 'missed' | 'difficulty' | 'isMinor'>;

function criticism(state: State, verdict: Verdict): Commentary {
  const { fault, played, better } = verdict;
  const purpose = fault?.instead ?? advantageOf(state, verdict);
  const { rows } = lineOf(state, [played.move]).first;
  const unexplained = purpose?.until ? text.tooSoon(rows, purpose.until.rows) : text.deep;
  const sentence = fault ? sentences(text.thisDrop(fault.phrase), fault.advice) : unexplained;
  return {
    reason: fault?.reason ?? 'deep',
    explanation: explanation(sentence, fault?.cells, played.line.slice(1, fault?.until?.number ?? 1)),
    missed: told(text.piece(better.move), purpose ?? { phrase: purposeText.paysLater }, better.line),
    isMinor: !purpose,
    difficulty: difficultyOf(state, verdict),
  };
}

function approval(state: State, { played, better, values }: Verdict): Text {
  if (values[0] - values[1] >= AS_GOOD) return text.notSure;
  const praise = played === better ? text.expertsMove : text.asGood;
  return join([praise, text.sentence(text.it, purposeOf(state, played.line).phrase)], ' ');
}

function review(state: State, move: Move): Remark<XTetris> {
  const verdict = verdictOn(state, move);
  const { grade, better, values } = verdict;
  const commentary: Commentary = grade
    ? criticism(state, verdict)
    : { reason: null, explanation: explanation(approval(state, verdict)) };
  const [bestChances, chances] = values.map((value) => chancesOf(state, value));
  return {
    ...commentary,
    grade,
    best: [better.move],
    loss: Math.round(10 * (values[0] - values[1])) / 10,
    cost: bestChances - chances,
    chances: state.turn === 0 ? chances : 1 - chances,
    threwWin: grade !== null && state.setup.mode === 'versus' && bestChances > 0.5 && chances <= 0.5,
    details: {
      cells: countedFromOne(commentary.explanation.cells),
      follows: commentary.explanation.continuation.map(formatMove),
      missed: commentary.missed?.continuation.map(formatMove) ?? [],
    },
  };
}

function explain(state: State, move: Move): Explanation<XTetris> {
  // With its first move given, a versus search needs only half of the nodes to see as much.
  const { line } = predictMove(state, move, state.setup.mode === 'versus' ? VERSUS_NODES / 2 : undefined);
  const { phrase, until } = purposeOf(state, line);
  const shown = line.slice(0, Math.max(SHORTEST_SHOWN, until?.number ?? 0));
  return explanation(text.sentence(formatMove(move), phrase), [], shown);
}

export const coach: Coach<XTetris> = {
  review,
  explain,
  bestPlay: (state) => (state.turn === null ? [] : predictBest(state).line.slice(0, SHORTEST_SHOWN)),
};
