import { WIDTH } from '../field';
import { CELLS_PER_PIECE } from '../pieces';
import { POINTS } from '../rules';
import { ANY_GAP, searchBeam, type Budget, type Goal, type Plan } from './beam';
import type { Line } from './line';
import { chessboardCanBalance, stripesCanBalance } from './parity';
import { I_PIECE } from './placements';
import type { Scoring } from './scoring';

/** With this many pieces left, a plan runs to the end of the game. */
const FINISH = 20;
/** Multiples of the budget: most moves need little, and a search that fails is followed by a wider one. */
const EFFORTS = [0.25, 1, 4, 16, 64];
/** Worth more than any clear, so that the tilt is mended at the first chance. */
const TILT_PENALTY = 30;

const cellsLeft = ({ stack, piecesLeft }: Line): number => stack.cellsFrom(0) + CELLS_PER_PIECE * piecesLeft;

const bestPoints = (rows: number): number => POINTS[4] * (rows >> 2) + POINTS[rows & 3];

/** Allows only lines that leave no hole and keep the highest possible score within reach. */
class Flawless implements Goal {
  private readonly maximum: number;
  /** The cells that will be left over at the end. */
  private readonly surplus: number;
  /**
   * The field must end empty, but its chessboard tilt is wrong, as with 5, 15 or 25 of each piece. The cure is
   * a hook that covers a cell and uncovers it at once, by clearing the rows above and below.
   */
  private readonly tilted: boolean;

  constructor(
    root: Line,
    private readonly scoring: Scoring,
  ) {
    this.maximum = bestPoints(Math.floor(cellsLeft(root) / WIDTH));
    this.surplus = cellsLeft(root) % WIDTH;
    this.tilted = this.surplus === 0 && !chessboardCanBalance(root);
  }

  widestGap(line: Line): number {
    // The pieces that are left over when no row can be filled any more may go anywhere.
    if (line.points === this.maximum) return ANY_GAP;
    return this.tilted ? 1 : 0;
  }

  judge(line: Line, ply: number): boolean {
    const rows = Math.floor(cellsLeft(line) / WIDTH);
    if (!this.keepsMaximum(line, rows)) return false;
    this.scoring.judge(line, ply);
    if (!this.tilted) return true;
    if (line.stack.hasHoles()) return false;
    if (chessboardCanBalance(line)) return true;
    line.value -= TILT_PENALTY;
    return rows % 4 !== 0;
  }

  private keepsMaximum(line: Line, rows: number): boolean {
    return (
      line.points + bestPoints(rows) === this.maximum &&
      line.stock[I_PIECE] >= rows >> 2 &&
      line.stack.cellsFrom(rows) <= this.surplus &&
      (this.surplus > 0 || stripesCanBalance(line))
    );
  }
}

/** Looks for a plan that gives up no point. It has no placements if the field has holes or none was found. */
export function planFlawless(root: Line, scoring: Scoring, budget: Budget): Plan {
  const goal = new Flawless(root, scoring);
  const depth = root.piecesLeft <= FINISH ? root.piecesLeft : budget.depth;
  let nodes = 0;
  for (const effort of root.stack.hasHoles() ? [] : EFFORTS) {
    const plan = searchBeam(root, goal, { nodes: budget.nodes * effort, depth });
    nodes += plan.nodes;
    if (plan.placements.length === depth) return { ...plan, nodes };
  }
  return { placements: [], nodes };
}
