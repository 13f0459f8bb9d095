// The solo player. While the maximum score is within reach it searches only variations that keep it so, and otherwise
// it plays for points. Both searches are heuristic. The budgets and penalties here were set by hand.
import { WIDTH } from '../field';
import { CELLS_PER_PIECE, PIECES } from '../pieces';
import { bestPoints } from '../rules';
import { ANY_GAP, searchBeam, type Budget, type Objective, type Plan, type Variation } from './beam';
import { I_PIECE, type Noise } from './placements';
import { Scoring } from './scoring';
import { CELLS_IN, FULL_ROW, type Stack } from './stack';
import { FLAWLESS_WEIGHTS, SOLO_WEIGHTS, type Weights } from './weights';

const [T_PIECE, J_PIECE, L_PIECE] = (['T', 'J', 'L'] as const).map((piece) => PIECES.indexOf(piece));
const STRIPES = 0b0101010101;

/**
 * Filled dark cells minus filled light ones, where the dark cells are STRIPES in even rows and `oddRow` in odd ones.
 * Full rows have none, so a parity argument can rule out an empty field long before a search would.
 */
function imbalance({ rows, height }: Stack, oddRow: number): number {
  let excess = 0;
  for (let y = 0; y < height; y++) {
    const dark = y % 2 === 0 ? STRIPES : oddRow;
    excess += CELLS_IN[rows[y] & dark] - CELLS_IN[rows[y] & ~dark];
  }
  return excess;
}

/** With alternate columns dark, a J or an L always changes the imbalance by two, and a T by two or none. */
const stripesCanBalance = ({ stack, stock }: Variation): boolean =>
  stock[T_PIECE] > 0 || (imbalance(stack, STRIPES) + 2 * (stock[J_PIECE] + stock[L_PIECE])) % 4 === 0;

/** On a chessboard only a T changes the imbalance, by two. So does a clear that moves a row down by one or three. */
const chessboardCanBalance = ({ stack, stock }: Variation): boolean =>
  (imbalance(stack, STRIPES ^ FULL_ROW) + 2 * stock[T_PIECE]) % 4 === 0;

/** Whether a J or an L could still reach the bottom row with its hook over an empty cell of the second. */
function leavesRoomForHook({ rows, height }: Stack): boolean {
  if (height < 2) return true;
  const openBeside = (~rows[1] << 1) | ((~rows[1] & FULL_ROW) >> 1);
  return (~rows[0] & openBeside & FULL_ROW) !== 0;
}

/** With this many pieces left, a plan runs to the end of the game. */
const FINISH = 20;
/** Multiples of the budget: most moves need little, and a search that fails is followed by a wider one. */
const EFFORTS = [0.25, 1, 4, 16, 64];
/** For putting off the rows that no four-row clear will take. They are easier to clear while many pieces are left. */
const SMALL_CLEAR_PENALTY = 30;
/** For a stack that needs a hook (see `needsHook`), and has no room left for one. */
const NO_HOOK_PENALTY = 30;
const INNER_WELL_PENALTY = 15;
const EDGES = 0b1000000001;
/** How far above the average a piece's count may be before using it earns a bonus, and the largest such bonus. */
const HARMLESS_EXCESS = 2;
const LARGEST_EXCESS_BONUS = 5;

export const cellsLeft = ({ stack, piecesLeft }: Variation): number =>
  stack.cellsFrom(0) + CELLS_PER_PIECE * piecesLeft;

/** Rewards using a plentiful piece, or a slight dislike for one kind would leave hundreds of it in a long game. */
function excessBonus({ stock, last, piecesLeft }: Variation): number {
  const excess = stock[last.piece] - piecesLeft / stock.length;
  return excess > HARMLESS_EXCESS ? Math.min(excess - HARMLESS_EXCESS, LARGEST_EXCESS_BONUS) : 0;
}

/**
 * A well away from the edges cuts the field in two, and each part must then be filled exactly. One column from the edge
 * is worst: the column outside it needs an I for every clear.
 */
const hasInnerWell = ({ rows, height }: Stack): boolean => height > 0 && (rows[0] & EDGES) === EDGES;

/** Allows only variations that leave no hole and keep the highest possible score within reach. */
class Flawless implements Objective {
  private readonly maximum: number;
  /** The cells that will be left over at the end. */
  private readonly surplus: number;
  /**
   * Whether the field must end empty but `chessboardCanBalance` rules that out, as with 5, 15 or 25 of each piece. A
   * hook restores the parity: a J or an L that covers a cell, and at once clears the rows above and below it.
   */
  private readonly needsHook: boolean;

  constructor(
    root: Variation,
    private readonly scoring: Scoring,
  ) {
    this.maximum = bestPoints(Math.floor(cellsLeft(root) / WIDTH));
    this.surplus = cellsLeft(root) % WIDTH;
    this.needsHook = this.surplus === 0 && !chessboardCanBalance(root);
  }

  widestGap(variation: Variation): number {
    // The pieces that are left over when no row can be filled any more may go anywhere.
    if (variation.points === this.maximum) return ANY_GAP;
    return this.needsHook ? 1 : 0;
  }

  judge(variation: Variation, ply: number): boolean {
    const rows = Math.floor(cellsLeft(variation) / WIDTH);
    if (!this.keepsMaximum(variation, rows)) return false;
    variation.earned += excessBonus(variation);
    this.scoring.judge(variation, ply);
    if (hasInnerWell(variation.stack)) variation.value -= INNER_WELL_PENALTY;
    const smallClearLeft = rows % 4 !== 0;
    if (smallClearLeft) variation.value -= SMALL_CLEAR_PENALTY;
    if (!this.needsHook) return true;
    if (variation.stack.floor() > 0) return false;
    if (chessboardCanBalance(variation)) return true;
    if (!leavesRoomForHook(variation.stack)) variation.value -= NO_HOOK_PENALTY;
    return smallClearLeft;
  }

  private keepsMaximum(variation: Variation, rows: number): boolean {
    return (
      variation.points + bestPoints(rows) === this.maximum &&
      variation.stock[I_PIECE] >= rows >> 2 &&
      variation.stack.cellsFrom(rows) <= this.surplus &&
      (this.surplus > 0 || stripesCanBalance(variation))
    );
  }
}

/** Looks for a plan that gives up no point. It has no placements if the field has holes or none was found. */
function planFlawless(root: Variation, scoring: Scoring, budget: Budget): Plan {
  const objective = new Flawless(root, scoring);
  const depth = root.piecesLeft <= FINISH ? root.piecesLeft : budget.depth;
  let nodes = 0;
  for (const effort of root.stack.floor() > 0 ? [] : EFFORTS) {
    const plan = searchBeam(root, objective, { ...budget, nodes: budget.nodes * effort, depth });
    nodes += plan.nodes;
    if (plan.placements.length === depth) return { ...plan, nodes };
  }
  return { placements: [], variations: [], nodes };
}

export const SOLO_BUDGET: Budget = { nodes: 400, depth: 10 };

/** The plan that `weights` value highest. Unlike `planFlawless`, it works from any position. */
export function planForPoints(root: Variation, budget: Budget, noise: Noise, weights: Weights): Plan {
  const depth = Math.min(budget.depth, root.piecesLeft);
  return searchBeam(root, new Scoring(weights, root.piecesLeft, noise), { ...budget, depth });
}

/** Plays for the maximum with `weights` if a plan for it is found, and otherwise for as many points as possible. */
export function planSolo(root: Variation, budget: Budget, noise: Noise, weights = FLAWLESS_WEIGHTS): Plan {
  const flawless = planFlawless(root, new Scoring(weights, root.piecesLeft, noise), budget);
  if (flawless.placements.length > 0) return flawless;
  const plan = planForPoints(root, budget, noise, SOLO_WEIGHTS);
  return { ...plan, nodes: flawless.nodes + plan.nodes };
}
