// The levels easy, medium and hard: an alpha-beta search that uses neither the solver nor the model of people.
import { BEYOND, centreFirst, TrialGrid, WIN, worthOf } from '../people/trial-grid';
import { openColumns, type Column, type State } from '../rules';

const OPENING_DISCS = 8;

interface Lookahead {
  /** How many moves it looks ahead, its own first one included. */
  readonly depth: number;
  /** How far a move's worth may fall short of the best and still seem as good. */
  readonly tolerance: number;
  /** The fewest columns that it chooses among in the opening, so that a learned game seldom wins twice. */
  readonly openingChoices?: number;
}

/** Chosen by hand. */
export const LOOKAHEADS = {
  easy: { depth: 1, tolerance: 12 },
  medium: { depth: 4, tolerance: 8, openingChoices: 3 },
  hard: { depth: 8, tolerance: 2, openingChoices: 3 },
} satisfies Record<string, Lookahead>;

export const isLookaheadLevel = (level: string): level is keyof typeof LOOKAHEADS => level in LOOKAHEADS;

/**
 * The wins in one or, for a player who looks at replies, the blocks. Against two threats a search
 * finds all moves equally lost, but not to block would look like a fault.
 */
export function urgentColumns(state: State, seesReplies = true): Column[] {
  const grid = new TrialGrid(state);
  const wins = openColumns(state).filter((column) => grid.ownFour(column));
  return wins.length === 0 && seesReplies
    ? openColumns(state).filter((column) => grid.opposingFour(column))
    : wins;
}

/** The least worth that a column needs, given the `worths` so far. Variety never gives up a win or takes a loss. */
function thresholdOf(worths: readonly number[], tolerance: number, choices: number): number {
  const ranked = worths.toSorted((a, b) => b - a);
  const best = ranked[0] ?? -BEYOND;
  return Math.max(Math.min(best - tolerance, ranked[choices - 1] ?? -BEYOND), best - WIN / 2);
}

/** The columns that seem best to a player who looks so far ahead. */
export function promisingColumns(state: State, lookahead: Lookahead): Column[] {
  const { depth, tolerance, openingChoices = 1 } = lookahead;
  const urgent = urgentColumns(state, depth > 1);
  if (urgent.length > 0) return urgent;

  const grid = new TrialGrid(state);
  const order = centreFirst(grid.width).filter((column) => grid.isOpen(column));
  const worths: number[] = [];
  const threshold = (): number =>
    thresholdOf(worths, tolerance, state.moves.length < OPENING_DISCS ? openingChoices : 1);
  for (const column of order) worths.push(worthOf(grid, column, depth, threshold()));
  return order.filter((_, index) => worths[index] >= threshold());
}
