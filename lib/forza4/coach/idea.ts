// Names the idea of a win from the way in which it ends.
import { play, type Cell, type Color, type Column, type State } from '../rules';
import { emptyCells, followUpFours, foursCompletedAt, startedFours, type Four } from './fours';
import type { Idea } from './reasons';
import { above, allThreats, moverOf, nextThreats, openThreats, rowOwner, waiterOf } from './threats';

/** How a won game ends: why the loser's last move cannot help. */
export interface Finish {
  readonly kind: 'double-threat' | 'stacked-threats' | 'no-safe-move';
  /** The moves of both sides, to the end of the game. */
  readonly moves: readonly Column[];
  /** The position before the loser's last move. */
  readonly last: State;
  /** The winner's threats in that position, and the fours that they complete: one for each threat, then the rest. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

function lastThreats(last: State, winner: Color): Pick<Finish, 'kind' | 'cells'> {
  const open = openThreats(last, winner);
  if (open.length > 1) return { kind: 'double-threat', cells: open };
  if (open.length === 1) return { kind: 'stacked-threats', cells: [open[0], above(open[0])] };
  return { kind: 'no-safe-move', cells: nextThreats(last, winner) };
}

/** `moves` must be a win for the side to move, against a defence that misses no block. */
export function finishOf(state: State, moves: readonly Column[]): Finish {
  const last = moves.slice(0, -2).reduce(play, state);
  const { kind, cells } = lastThreats(last, moverOf(state));
  const foursByCell = cells.map((cell) => foursCompletedAt(last, cell, moverOf(state)));
  const fours = [...foursByCell.map(([four]) => four), ...foursByCell.flatMap((all) => all.slice(1))];
  return { kind, moves, last, cells, fours };
}

/** An idea, with the cells and fours that its explanation mentions. */
export interface Claim {
  readonly idea: Idea;
  /** The winner's last threats. For an undercut the second is the loser's; for a follow-up, the cells it gets. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

/** A win of up to this many moves is explained by counting safe cells, not by odd and even rows. */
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
