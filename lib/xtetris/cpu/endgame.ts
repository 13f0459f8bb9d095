import { range } from '../../core/numbers';
import { ATTACK_ROWS } from '../rules';
import type { Plan } from './beam';
import { Line } from './line';
import { ALL_PLACEMENTS, type Placement } from './placements';
import { OVERFLOW, Skyline } from './skyline';

/** With this many pieces left, a versus game is searched to its end with every reply. */
const ENDGAME_PIECES = 6;

/** For the player who moves. */
const [LOSS, DRAW, WIN] = [-1, 0, 1];

/** Alpha-beta on the result alone: who wins, not by how much. */
class Endgame {
  private readonly frames = range(ENDGAME_PIECES).map(() => ({
    mover: new Line(),
    waiter: new Line(),
    skyline: new Skyline(),
  }));

  /** Once this is negative, results mean nothing. */
  constructor(public nodesLeft: number) {}

  /** The best result that `own` can force with one of `placements`. */
  best(
    own: Line,
    rival: Line,
    lead: number,
    placements: readonly Placement[],
    floor: number,
    ceiling: number,
  ): number {
    if (own.piecesLeft === 0) return Math.sign(lead);
    if (--this.nodesLeft < 0) return DRAW;
    const { mover, waiter, skyline } = this.frames[own.piecesLeft - 1];
    skyline.trace(own.stack);
    let best = floor;
    for (const placement of placements) {
      const bottom = own.stock[placement.piece] > 0 ? skyline.landing(placement) : OVERFLOW;
      if (bottom === OVERFLOW) continue;
      mover.follow(own, placement, bottom);
      waiter.copyStock(mover);
      waiter.stack.copy(rival.stack);
      if (mover.completed >= ATTACK_ROWS) waiter.stack.invert(mover.completed);
      const newLead = lead + mover.points - own.points;
      best = Math.max(best, -this.best(waiter, mover, -newLead, ALL_PLACEMENTS, -ceiling, -best));
      if (best >= ceiling || this.nodesLeft < 0) break;
    }
    return best;
  }
}

/** `plan`, unless another move is proved within `nodes` to give a better result. */
export function checkEnding(plan: Plan, own: Line, rival: Line, lead: number, nodes: number): Plan {
  if (own.piecesLeft > ENDGAME_PIECES) return plan;
  const [planned] = plan.placements;
  const endgame = new Endgame(nodes);
  let [choice, result] = [planned, endgame.best(own, rival, lead, [planned], LOSS, WIN)];
  for (const placement of ALL_PLACEMENTS) {
    if (result === WIN) break;
    const other = endgame.best(own, rival, lead, [placement], result, WIN);
    if (endgame.nodesLeft < 0) break;
    if (other > result) [choice, result] = [placement, other];
  }
  const spent = plan.nodes + nodes - endgame.nodesLeft;
  return { ...plan, placements: choice === planned ? plan.placements : [choice], nodes: spent };
}
