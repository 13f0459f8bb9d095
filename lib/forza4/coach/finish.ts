import { play, type Cell, type Color, type Column, type State } from '../rules';
import { foursCompletedAt, type Four } from './fours';
import { above, moverOf, nextThreats, openThreats } from './winning-cells';

/** How a won game ends: why the loser's last move cannot help. */
export interface Finish {
  readonly kind: 'double-threat' | 'stacked-threats' | 'no-safe-move';
  /** The moves of both sides, to the end of the game. */
  readonly moves: readonly Column[];
  /** The position before the loser's last move. */
  readonly last: State;
  /** The winner's threats in it, and the fours that they would complete: first one for each threat. */
  readonly cells: readonly Cell[];
  readonly fours: readonly Four[];
}

function lastThreats(last: State, winner: Color): Pick<Finish, 'kind' | 'cells'> {
  const open = openThreats(last, winner);
  if (open.length > 1) return { kind: 'double-threat', cells: open };
  if (open.length === 1) return { kind: 'stacked-threats', cells: [open[0], above(open[0])] };
  return { kind: 'no-safe-move', cells: nextThreats(last, winner) };
}

/** For `moves` by which the side to move wins, against a defence that misses no block. */
export function finishOf(state: State, moves: readonly Column[]): Finish {
  const last = moves.slice(0, -2).reduce(play, state);
  const { kind, cells } = lastThreats(last, moverOf(state));
  const foursByCell = cells.map((cell) => foursCompletedAt(last, cell, moverOf(state)));
  const fours = [...foursByCell.map(([four]) => four), ...foursByCell.flatMap((all) => all.slice(1))];
  return { kind, moves, last, cells, fours };
}
