// The wins and losses that a player notices. `sight` is how much they notice on this move: every four,
// and every move that must be foreseen, takes some of it.
import { BOARDS, lastCell, openColumns, type Column, type Direction, type Line, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { TrialGrid } from './trial-grid';

const DIRECTION_COST: Record<Direction, number> = { vertical: 0, horizontal: 2, diagonal: 4 };
/** For a four that does not pass through the last disc; half as much if it passes next to it. */
const DISTANCE_COST = 2;
/** For a four on top of the player's own disc, which is not on the board yet. */
const ON_TOP_COST = 2;
/** For each threat and its block, on the way to the four. */
const FORCING_MOVE_COST = 4;
/** From here, a player also reads lines that are not forcing: one disc further for each point of sight. */
const QUIET_LINES_COST = 14;
/** No win of fewer discs, by both sides, has a move that is not a threat. */
const SHORTEST_QUIET_LINE = 5;

export type Prover = Pick<Solver, 'achieves'>;

/** The columns with the highest value. */
function bestBy(columns: readonly Column[], valueOf: (column: Column) => number): readonly Column[] {
  if (columns.length === 1) return columns;
  const values = columns.map(valueOf);
  const best = Math.max(...values);
  return columns.filter((_, index) => values[index] === best);
}

export class Tactics {
  constructor(
    private readonly solver: Prover,
    private readonly state: State,
    private readonly grid: TrialGrid,
  ) {}

  /** The columns left to choose from: the wins that are seen, or else those that are not seen to lose. */
  candidates(sight: number): readonly Column[] {
    const open = openColumns(this.state);
    const wins = open.filter((column) => this.sees(this.grid.ownFour(column), sight));
    if (wins.length > 0) return wins;
    const blocks = open.filter((column) => this.sees(this.grid.opposingFour(column), sight));
    if (blocks.length > 0) return blocks;

    const fastest = bestBy(open, (column) => -this.forcingWinBy(column, sight));
    if (fastest.length < open.length) return fastest;
    const safest = bestBy(open, (column) => this.forcingLossBy(column, sight));
    return sight < QUIET_LINES_COST ? safest : this.byQuietLines(safest, sight);
  }

  private sees(four: Line | undefined, sight: number): boolean {
    if (!four) return false;
    const [x, y] = lastCell(this.state) ?? four.cells[0];
    const steps = four.cells.map(([column, row]) => Math.max(Math.abs(column - x), Math.abs(row - y)));
    return DIRECTION_COST[four.direction] + Math.min(DISTANCE_COST, ...steps) <= sight;
  }

  /** The winner's moves in the shortest win of nothing but threats that is seen, or Infinity. */
  private forcingWin(sight: number): number {
    let moves = Infinity;
    for (let column = 0; column < this.grid.width; column++) {
      if (this.sees(this.grid.ownFour(column), sight)) return 1;
      moves = Math.min(moves, this.forcingWinBy(column, sight));
    }
    return moves;
  }

  /** The same, for a win that starts with a threat made in `column`. */
  private forcingWinBy(column: Column, sight: number): number {
    const { grid } = this;
    const left = sight - FORCING_MOVE_COST;
    if (left < 0 || !grid.isOpen(column)) return Infinity;
    grid.drop(column);
    const block = this.state.columns.findIndex((_, other) => this.sees(grid.opposingFour(other), left));
    let moves = Infinity;
    if (block >= 0 && !this.state.columns.some((_, other) => grid.ownFour(other))) {
      grid.drop(block);
      moves = 1 + this.forcingWin(left);
      grid.lift(block);
    }
    grid.lift(column);
    return moves;
  }

  private forcingLossBy(column: Column, sight: number): number {
    this.grid.drop(column);
    const moves = this.forcingWin(sight - ON_TOP_COST);
    this.grid.lift(column);
    return moves;
  }

  /** The solver is asked only about games that end within the player's sight, which it settles quickly. */
  private byQuietLines(columns: readonly Column[], sight: number): readonly Column[] {
    const { solver, state } = this;
    const { width, height } = BOARDS[state.board];
    const lastDisc = state.moves.length + SHORTEST_QUIET_LINE + sight - QUIET_LINES_COST;
    const slowestWin = (firstDisc: number): number =>
      Math.max(1, Math.floor((width * height + 2 - lastDisc + ((lastDisc - firstDisc) % 2)) / 2));
    const [own, opposing] = [1, 2].map((discs) => slowestWin(state.moves.length + discs));
    const safe = bestBy(columns, (column) => Number(solver.achieves(state, column, 1 - opposing)));
    return bestBy(safe, (column) => Number(solver.achieves(state, column, own)));
  }
}
