import { GRADES, type Coach, type Grade, type Remark } from '../../game/coach';
import { clamp } from '../../basics/numbers';
import { mover } from '../cpu/mover';
import { placementOf } from '../cpu/placements';
import { valueMove, valueMoves } from '../cpu/values';
import { overflows } from '../field';
import type { Move } from '../move';
import { play, preview, scoreBound, start, type State } from '../rules';
import type { XTetris } from '../types';
import { faultOf } from './fault';
import { coachText as text } from './text';

/** The points that a move must give up to earn each grade. */
const LEAST_LOSS: Record<Grade, number> = { blunder: 9, mistake: 5, slip: 2 };
/** The lead, in points, at which the graph of a versus game is three quarters of the way to a win. */
const CLEAR_LEAD = 16;
const PREVIEW_LENGTH = 3;

/** From a move's `value`: in solo as a part of the maximum, in versus as a lead. */
function standingOf({ setup, turn }: State, value: number): number {
  if (setup.mode === 'versus') return Math.tanh((turn === 0 ? value : 0 - value) / CLEAR_LEAD);
  return clamp((2 * value) / Math.max(1, scoreBound(start(setup))) - 1, -1, 1);
}

function review(state: State, move: Move): Remark<XTetris> {
  const [best] = valueMoves(state);
  const isBest = placementOf(move) === placementOf(best.move);
  const value = isBest ? best.value : valueMove(state, move);
  const loss = Math.max(0, Math.round(best.value - value));
  const [played, expected] = [move, best.move].map((each) => preview(state, mover(state), each));
  const earned = GRADES.find((grade) => loss >= LEAST_LOSS[grade]) ?? null;
  const grade = overflows(played.cells) ? 'blunder' : earned;
  const fault = grade && faultOf(state, played, expected);
  const praise = isBest ? text.expertsMove : text.asGood;
  const cells = fault?.cells ?? [];
  return {
    grade,
    reason: fault && fault.reason,
    explanation: { sentence: fault ? text.thisDrop(fault.phrase) : praise, cells, continuation: [] },
    best: [best.move],
    loss,
    standing: standingOf(state, value),
    details: { cells: cells.map(([x, y]) => [x + 1, y + 1]) },
  };
}

function bestPlay(state: State, length: number): Move[] {
  if (state.turn === null || length === 0) return [];
  const [{ move }] = valueMoves(state);
  return [move, ...bestPlay(play(state, move), length - 1)];
}

export const coach: Coach<XTetris> = { review, bestPlay: (state) => bestPlay(state, PREVIEW_LENGTH) };
