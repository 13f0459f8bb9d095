import { GRADES, type Coach, type Grade, type Remark } from '../../core/coach';
import { clamp } from '../../core/numbers';
import { join } from '../../text/text';
import { mover } from '../cpu/mover';
import { placementOf } from '../cpu/placements';
import { valueMove, valueMoves } from '../cpu/values';
import { formatMove, type Move } from '../move';
import { play, preview, scoreBound, start, type Mode, type State } from '../rules';
import type { XTetris } from '../types';
import { faultOf } from './fault';
import { coachText as text } from './text';

/** The points that a move must give up to earn a grade. Against an opponent the estimate is rougher. */
const LEAST_LOSS: Record<Mode, Record<Grade, number>> = {
  solo: { blunder: 9, mistake: 5, slip: 3 },
  versus: { blunder: 14, mistake: 8, slip: 5 },
};
/** The lead, in points, at which the graph of a versus game is three quarters of the way to a win. */
const CLEAR_LEAD = 24;
const PREVIEW_LENGTH = 3;

/** In solo, the expected score as a part of the maximum; in versus, the lead. */
function standingOf({ setup, scores, turn, winner }: State, value: number): number {
  if (setup.mode === 'solo') return clamp((2 * value) / Math.max(1, scoreBound(start(setup))) - 1, -1, 1);
  if (turn === null && winner !== null) return winner === 0 ? 1 : -1;
  return Math.tanh((scores[0] - scores[1]) / CLEAR_LEAD);
}

function review(state: State, move: Move): Remark<XTetris> {
  const next = play(state, move);
  const [best] = valueMoves(state);
  const isBest = placementOf(move) === placementOf(best.move);
  const value = isBest ? best.value : valueMove(state, move);
  const loss = Math.max(0, Math.round(best.value - value));
  const overflowed = next.ending === 'overflow';
  const earned = GRADES.find((grade) => loss >= LEAST_LOSS[state.setup.mode][grade]) ?? null;
  const grade = overflowed ? 'blunder' : earned;
  const [played, expected] = [move, best.move].map((each) => preview(state, mover(state), each));
  const fault = grade && faultOf(state, played, expected);
  const advice = overflowed ? text.fitted(best.move) : text.better(best.move, loss);
  const praise = isBest ? text.expertsMove : text.asGood;
  const cells = fault?.cells ?? [];
  return {
    grade,
    reason: fault && fault.reason,
    lesson: {
      sentence: fault ? join([text.fault(fault.phrase), advice], ' ') : praise,
      cells,
      continuation: [],
    },
    best: [best.move],
    loss,
    standing: standingOf(next, value),
    details: { best: formatMove(best.move), loss, cells: cells.map(([x, y]) => [x + 1, y + 1]) },
  };
}

function bestPlay(state: State, length: number): Move[] {
  if (state.turn === null || length === 0) return [];
  const [{ move }] = valueMoves(state);
  return [move, ...bestPlay(play(state, move), length - 1)];
}

export const coach: Coach<XTetris> = { review, bestPlay: (state) => bestPlay(state, PREVIEW_LENGTH) };
