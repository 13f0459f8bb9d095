import { pick, type Random } from '../../basics/random';
import { TrialGrid } from '../people/trial-grid';
import { openColumns, play, start, type BoardName, type Column, type State } from '../rules';
import type { Span } from './levels';

/** How far a move's balance of lines may fall short of the best and still look as good. */
const TOLERANCE = 12;

/** A position, and a move that may be played in it. */
export type Step = readonly [before: State, last: Column];

function balanceAfterReply(grid: TrialGrid, open: readonly Column[]): number {
  let worst = Infinity;
  for (const reply of open.filter((column) => grid.isOpen(column))) {
    if (grid.ownFour(reply)) return -Infinity;
    grid.drop(reply);
    worst = Math.min(worst, grid.balance);
    grid.lift(reply);
  }
  return worst;
}

/** The choices of a player who sees every win in one, for either side, but walks into two threats. */
function plausibleColumns(grid: TrialGrid, open: readonly Column[]): Column[] {
  const urgent = open.find((column) => grid.ownFour(column)) ?? open.find((column) => grid.opposingFour(column));
  if (urgent !== undefined) return [urgent];
  const balances = open.map((column) => {
    grid.drop(column);
    const balance = balanceAfterReply(grid, open);
    grid.lift(column);
    return balance;
  });
  return open.filter((_, index) => balances[index] >= Math.max(...balances) - TOLERANCE);
}

/** Game after game. Every plausible move is offered, not only the one played. */
export function* plausibleSteps(board: BoardName, [fewest, most]: Span, random: Random): Generator<Step> {
  for (;;) {
    let state = start({ board, first: 0 });
    const grid = new TrialGrid(state);
    while (state.turn !== null && state.moves.length < most) {
      const columns = plausibleColumns(grid, openColumns(state));
      if (state.moves.length + 1 >= fewest) for (const column of columns) yield [state, column];
      const column = pick(random, columns);
      grid.drop(column);
      state = play(state, column);
    }
  }
}
