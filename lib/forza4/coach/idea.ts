import type { Cell, State } from '../rules';
import type { Finish } from './finish';
import { followUpFours } from './follow-up';
import { emptyCells, foursCompletedAt, startedFours, type Four } from './fours';
import { allThreats, moverOf, rowOwner, waiterOf } from './winning-cells';

export const IDEAS = [
  'double-threat',
  'stacked-threats',
  'forcing-line',
  'trap',
  'no-safe-move',
  'odd-threat',
  'even-threat',
  'follow-up',
  'undercut',
  'deep',
] as const;
export type Idea = (typeof IDEAS)[number];

/** An idea, and what it speaks of. */
export interface Claim {
  readonly idea: Idea;
  /** The winner's threats at the end. Of an undercut, the second is the loser's; of a follow-up, they are the answers. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

/** In a win this short the safe cells can be counted one by one, and rows need not be spoken of. */
const LONGEST_COUNTED = 3;

/** The idea of a win that waits for `threat`, which is on a row of the winner's. */
function waitingClaim(next: State, finish: Finish, threat: Cell): Claim {
  const [winner, loser] = [waiterOf(next), moverOf(next)];
  const [x, y] = threat;
  const fours = foursCompletedAt(finish.last, threat, winner);
  const undercut = allThreats(next, loser).find(
    ([column, row]) => column === x && row > y && rowOwner(next, row) === loser,
  );
  if (undercut) return { idea: 'undercut', cells: [threat, undercut], fours };

  const started = startedFours(next, winner);
  const answered = followUpFours(next).find((four) => fours.includes(four) && started.includes(four));
  const isStanding = fours.some((four) => emptyCells(next, four).length === 1);
  if (answered && !isStanding)
    return { idea: 'follow-up', cells: emptyCells(next, answered), fours: [answered] };
  return { idea: y % 2 === 0 ? 'odd-threat' : 'even-threat', cells: [threat], fours };
}

/** Names a win that is not forced throughout, from the position after its first move and from how it ends. */
export function quietClaim(next: State, finish: Finish): Claim {
  const { kind, cells, fours, moves, last } = finish;
  if (kind !== 'no-safe-move') return { idea: 'trap', cells, fours };
  const winner = waiterOf(next);
  const started = startedFours(next, winner);
  const threat = cells.find(
    (cell) =>
      rowOwner(next, cell[1]) === winner &&
      foursCompletedAt(last, cell, winner).some((four) => started.includes(four)),
  );
  const claim = threat && waitingClaim(next, finish, threat);
  const isCounted = moves.length < 2 * LONGEST_COUNTED && claim?.idea !== 'undercut';
  return claim && !isCounted ? claim : { idea: kind, cells, fours };
}
