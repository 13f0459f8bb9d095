import { play, type Cell, type Color, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import { bestLine, type Preference } from './best-line';
import { forcingLine } from './forcing-line';
import { prospect } from './judge';
import { above, allThreats, moverOf, nextThreats, openThreats, rowOwner, sameCell } from './winning-cells';

export type Theme =
  | 'double-threat'
  | 'stacked-threats'
  | 'forcing-line'
  | 'trap'
  | 'no-safe-move'
  | 'odd-threat'
  | 'even-threat'
  | 'waiting-threat'
  | 'deep';

/** How the side to move wins. */
export interface Plan {
  readonly theme: Theme;
  readonly winner: Color;
  /** The winner's own moves, the last included. */
  readonly moves: number;
  readonly line: readonly Column[];
  /** The winning cells that the theme speaks of. */
  readonly cells: readonly Cell[];
}

/** How a longer win ends says little about the position at hand. */
const LONGEST_TOLD_BY_ITS_END = 9;
/** Parity explains only a win in which the threat has to wait. */
const SHORTEST_WAIT = 4;
/** A threat that decides must stand on the board after this many moves of the line. */
const THREAT_BUILT_WITHIN = 5;
const OTHER_DEFENCES: readonly Preference[] = [(column) => column, (column) => -column];

interface Finish {
  readonly theme: 'double-threat' | 'stacked-threats' | 'no-safe-move';
  readonly cells: readonly Cell[];
}

/** Why the loser's last move cannot help. */
function finishOf(state: State, line: readonly Column[]): Finish {
  const winner = moverOf(state);
  const cornered = line.slice(0, -2).reduce(play, state);
  const open = openThreats(cornered, winner);
  if (open.length > 1) return { theme: 'double-threat', cells: open };
  if (open.length === 1) return { theme: 'stacked-threats', cells: [open[0], above(open[0])] };
  return { theme: 'no-safe-move', cells: nextThreats(cornered, winner) };
}

/** A threat that is on the board, or soon will be, and that ends the game against three different defences. */
function decidingThreat(
  solver: Solver,
  state: State,
  line: readonly Column[],
): Pick<Plan, 'theme' | 'cells'> | null {
  const winner = moverOf(state);
  const finishes = [finishOf(state, line)];
  const decides = (cell: Cell): boolean =>
    finishes.every(({ cells }) => cells.some((other) => sameCell(cell, other)));
  const early = allThreats(line.slice(0, THREAT_BUILT_WITHIN).reduce(play, state), winner);
  for (const defence of OTHER_DEFENCES) {
    if (early.some(decides)) finishes.push(finishOf(state, bestLine(solver, state, { waiter: defence })));
  }
  const deciding = early.filter(decides);
  const onOwnRow = deciding.find(([, row]) => rowOwner(state, row) === winner);
  if (onOwnRow && finishes.every(({ theme }) => theme === 'no-safe-move')) {
    return { theme: onOwnRow[1] % 2 === 0 ? 'odd-threat' : 'even-threat', cells: [onOwnRow] };
  }
  return deciding.length > 0 ? { theme: 'waiting-threat', cells: deciding.slice(0, 1) } : null;
}

/** For a position that the side to move wins, though not at once. */
export function planOf(solver: Solver, state: State): Plan {
  const outlook = prospect(solver.score(state), state.moves.length);
  if (outlook.result !== 'win' || outlook.moves < 2) throw new Error('There is no win to plan');
  const { moves } = outlook;
  const forced = forcingLine(state, moves);
  const line = forced ?? bestLine(solver, state);
  const plan = { winner: moverOf(state), moves, line, ...finishOf(state, line) };
  if (forced) return moves === 2 ? plan : { ...plan, theme: 'forcing-line' };

  const threat = moves >= SHORTEST_WAIT ? decidingThreat(solver, state, line) : null;
  if (threat && threat.theme !== 'waiting-threat') {
    // Every last move loses, so the line may as well show the one under this threat.
    const [[column]] = threat.cells;
    return { ...plan, ...threat, line: [...line.slice(0, -2), column, column] };
  }
  if (moves > LONGEST_TOLD_BY_ITS_END) return { ...plan, ...(threat ?? { theme: 'deep', cells: [] }) };
  return plan.theme === 'no-safe-move' ? plan : { ...plan, theme: 'trap' };
}
