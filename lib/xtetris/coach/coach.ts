import { GRADES, type Coach, type Explanation, type Grade, type Remark } from '../../game/coach';
import { isSameMove } from '../cpu/placements';
import { predictBest, predictMove, type Prediction } from '../cpu/values';
import { VERSUS_NODES } from '../cpu/versus';
import { formatMove, type Move } from '../move';
import { strongImpressions } from '../people/judgement';
import { ratingToFind } from '../people/model';
import { play, type State } from '../rules';
import type { XTetris } from '../types';
import { chancesOf } from './chances';
import { faultOf } from './fault';
import { purposeOf, SHORTEST_SHOWN } from './purpose';
import { coachText as text } from './text';

/** The points that a move must give up to earn each grade. */
const LEAST_LOSS: Record<Grade, number> = { blunder: 9, mistake: 5, slip: 2 };

/** With its first move given, a versus search needs only half of the nodes to see as much. */
const predict = (state: State, move: Move): Prediction =>
  predictMove(state, move, state.setup.mode === 'versus' ? VERSUS_NODES / 2 : undefined);

/** A move counts as better if it is the expert's, or if a strong player sees it win back half of the loss. */
function difficultyOf(state: State, played: Move, best: Move, loss: number): number {
  const seen = strongImpressions(state);
  const valueOf = (wanted: Move): number =>
    seen.find(({ move }) => isSameMove(move, wanted))?.value ?? -Infinity;
  const bar = valueOf(played) + Math.min(loss, LEAST_LOSS.blunder) / 2;
  const better = seen
    .filter(({ move, value }) => value >= bar || isSameMove(move, best))
    .map(({ move }) => move);
  return ratingToFind(state, (move) => better.includes(move));
}

type Verdict = Pick<Remark<XTetris>, 'reason' | 'explanation' | 'missed' | 'difficulty'>;

function criticism(state: State, played: Prediction, best: Prediction, loss: number): Verdict {
  const { reason, phrase, cells, shownBy = 1 } = faultOf(state, played.line, best.line);
  return {
    reason,
    explanation: { sentence: text.thisDrop(phrase), cells, continuation: played.line.slice(1, shownBy) },
    missed: purposeOf(state, best.line, formatMove(best.move)),
    difficulty: difficultyOf(state, played.move, best.move, loss),
  };
}

function approval(state: State, { line }: Prediction, isBest: boolean): Verdict {
  const { sentence } = purposeOf(state, line, isBest ? text.expertsMove : text.asGood);
  return { reason: null, explanation: { sentence, cells: [], continuation: [] } };
}

function detailsOf({ explanation, missed }: Verdict): object {
  return {
    cells: explanation.cells.map(([x, y]) => [x + 1, y + 1]),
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
  const verdict = grade ? criticism(state, played, best, loss) : approval(state, played, played === best);
  const [bestChances, chances] = [best, played].map(({ value }) => chancesOf(state, value));
  return {
    ...verdict,
    grade,
    best: [best.move],
    loss,
    cost: Math.max(0, bestChances - chances),
    chances: state.turn === 0 ? chances : 1 - chances,
    threwWin: grade !== null && state.setup.mode === 'versus' && bestChances > 0.5 && chances <= 0.5,
    details: detailsOf(verdict),
  };
}

const explain = (state: State, move: Move): Explanation<XTetris> =>
  purposeOf(state, predict(state, move).line, formatMove(move));

const bestPlay = (state: State): Move[] =>
  state.turn === null ? [] : predictBest(state).line.slice(0, SHORTEST_SHOWN);

export const coach: Required<Coach<XTetris>> = { review, explain, bestPlay };
