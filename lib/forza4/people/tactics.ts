// The wins and losses that a player is sure to notice. Each has a cost, and is noticed if that is at most the player's
// `sight` on this move. The costs were chosen by hand; only the sight of each rating is fitted.
import { bestBy } from '../../basics';
import { winScore } from '../coach/judge';
import { openColumns, type Column, type State } from '../rules';
import type { Solver } from '../solver/solver';
import type { TrialGrid } from './trial-grid';

/** For three discs that the opponent has just piled up, one after another. Otherwise that alone would beat a beginner. */
const PILE_COST = -17;
/** Any other four costs nothing to see, but people look first at their own. */
const OPPONENT_COST = 1;
/** For a four on top of the player's own disc, which is not on the board yet. */
const ON_TOP_COST = 1;
/** For each threat and its block, on the way to the four. */
const FORCING_MOVE_COST = 4;
/** The same for a threat made on the bottom row: the open three there is the first trick that anyone learns. */
const BOTTOM_MOVE_COST = 1;
/** From here, a player also reads lines that are not forcing: one disc further for each point of sight. */
const QUIET_LINES_COST = 13;
/** In discs of both sides. In any shorter win, every move of the winner is a threat. */
const SHORTEST_QUIET_LINE = 5;
/** From here, a player knows the openings by heart, and more of their discs as the sight grows. */
const OPENINGS_COST = 18;
/** For each further disc of a known opening. Longer openings would lead every game to the same first mistake. */
const OPENING_DISC_COST = 3;
/** The solver's book holds every position of up to this many discs. */
export const BOOK_DISCS = 8;

export type Prover = Pick<Solver, 'achieves'>;

/** The lowest score of a win that ends within so many `discs`, after `played`. */
const slowestWin = (played: number, discs: number): number =>
  Math.max(1, winScore(Math.ceil(discs / 2), played));

/** The highest score of a loss that ends within so many `discs`. */
export const slowestLoss = (played: number, discs: number): number => -slowestWin(played + 1, discs - 1);

export class Tactics {
  constructor(
    private readonly solver: Prover,
    private readonly state: State,
    private readonly grid: TrialGrid,
  ) {}

  /** The columns left to choose from: the wins that are seen, or else those that are not seen to lose. */
  candidates(sight: number): readonly Column[] {
    const open = openColumns(this.state);
    const wins = open.filter((column) => this.grid.ownFour(column));
    if (wins.length > 0 && sight >= 0) return wins;
    const pile = open.find((column) => this.isPile(column));
    if (sight < OPPONENT_COST)
      return pile === undefined || sight < PILE_COST ? open : [...new Set([pile, ...wins])];
    const blocks = open.filter((column) => this.grid.opposingFour(column));
    if (blocks.length > 0) return blocks;

    const fastest = bestBy(open, (column) => -this.forcingWinBy(column, sight));
    if (fastest.length < open.length) return fastest;
    const safest = bestBy(open, (column) => this.forcingLossBy(column, sight));
    return sight < QUIET_LINES_COST || safest.length === 1 ? safest : this.byQuietLines(safest, sight);
  }

  private isPile(column: Column): boolean {
    return [1, 3, 5].every((age) => this.state.moves.at(-age) === column) && this.grid.opposingFour(column);
  }

  /** How many moves the shortest noticed win takes in which every move is a threat, or Infinity. */
  private forcingWin(sight: number): number {
    if (sight < 0) return Infinity;
    let moves = Infinity;
    for (let column = 0; column < this.grid.width; column++) {
      if (this.grid.ownFour(column)) return 1;
      moves = Math.min(moves, this.forcingWinBy(column, sight));
    }
    return moves;
  }

  /** The same, for a win that starts with a threat made in `column`. */
  private forcingWinBy(column: Column, sight: number): number {
    const { grid } = this;
    const left = sight - (grid.isEmpty(column) ? BOTTOM_MOVE_COST : FORCING_MOVE_COST);
    if (left < 0 || !grid.mayThreaten(column)) return Infinity;
    grid.drop(column);
    const block = this.state.columns.findIndex((_, other) => grid.opposingFour(other));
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
    const moves = this.forcingWin(sight - OPPONENT_COST - ON_TOP_COST);
    this.grid.lift(column);
    return moves;
  }

  /** The solver is asked only what its book holds, or about games that end within sight: both are quick. */
  private byQuietLines(columns: readonly Column[], sight: number): readonly Column[] {
    const { solver, state } = this;
    const played = state.moves.length;
    const isKnownOpening = played < Math.min(BOOK_DISCS, (sight - OPENINGS_COST) / OPENING_DISC_COST);
    const discs = isKnownOpening ? Infinity : SHORTEST_QUIET_LINE + sight - QUIET_LINES_COST;
    const wins = columns.filter((column) => solver.achieves(state, column, slowestWin(played, discs)));
    if (wins.length > 0) return wins;
    return bestBy(columns, (column) =>
      Number(solver.achieves(state, column, slowestLoss(played, discs) + 1)),
    );
  }
}
