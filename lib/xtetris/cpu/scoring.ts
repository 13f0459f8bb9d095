// How the solo search and the model of people value a move and the stack that it leaves: a weighted sum of features.
import { WIDTH } from '../field';
import { PIECES } from '../pieces';
import { POINTS } from '../rules';
import { ANY_GAP, type Objective, type Variation } from './beam';
import { I_PIECE, type Noise } from './placements';
import { CELLS_IN, FULL_ROW, type Stack } from './stack';
import type { Weights } from './weights';

export const HIGH_FLOOR = 4;
export const HIGH_STACK = 8;
const RIGHT_EDGE = 1 << (WIDTH - 1);

export const squareOver = (value: number, limit: number): number =>
  value > limit ? (value - limit) * (value - limit) : 0;

/** The value of a stack, in points, to a player who aims at clears of `targetRows` rows. */
export const appraise = (stack: Stack, targetRows: number, weights: Weights): number =>
  surfaceValue(stack, weights) + contentValue(stack, targetRows, weights);

/** The value of the stack's outline, as if every hole were filled. */
function surfaceValue({ rows, height }: Stack, weights: Weights): number {
  let steps = 0;
  let walls = 0;
  let splits = 0;
  let shafts = 0;
  let covered = 0;
  let wallsAbove = 0;
  let narrowAbove = 0;
  let shaftAbove = 0;
  for (let y = height - 1; y >= 0; y--) {
    covered |= rows[y];
    if (covered === FULL_ROW) break;
    const open = covered ^ FULL_ROW;
    const wallsHere = (covered ^ (covered >> 1)) & ~RIGHT_EDGE;
    const runStarts = open & ~(open << 1);
    const narrow = runStarts & ~(open >> 1);
    steps += CELLS_IN[wallsHere & ~wallsAbove];
    walls += CELLS_IN[wallsHere];
    splits += CELLS_IN[runStarts] - 1;
    shafts += CELLS_IN[narrow & shaftAbove];
    wallsAbove = wallsHere;
    shaftAbove = narrow & narrowAbove;
    narrowAbove = narrow;
  }
  return (
    weights.step * steps +
    weights.wall * walls +
    weights.split * splits +
    weights.shaft * shafts +
    weights.highStack * squareOver(height, HIGH_STACK)
  );
}

/** The value of the rows: those under the floor, and the hole-free ones above it. */
function contentValue(stack: Stack, targetRows: number, weights: Weights): number {
  const { rows, height } = stack;
  const floor = stack.floor();

  let target = 0;
  let ready = 0;
  let spare = 0;
  for (let y = floor; y < height; y++) {
    const cells = CELLS_IN[rows[y]];
    // A row that an inversion filled will vanish without scoring.
    if (cells === WIDTH) continue;
    if (y >= floor + targetRows) spare += cells;
    else {
      target += cells;
      if (cells === WIDTH - 1) ready++;
    }
  }
  const clean = weights.target * target + weights.ready * ready + weights.spare * spare;
  return floor === 0 ? clean : clean + buriedValue(stack, floor, weights);
}

function buriedValue({ rows, height }: Stack, floor: number, weights: Weights): number {
  const highestHoles = rows[floor] & ~rows[floor - 1];
  let lid = 0;
  for (let y = floor; y < height; y++) lid += CELLS_IN[rows[y] & highestHoles];

  let pits = 0;
  let holes = 0;
  let holedRows = 0;
  let roofs = 0;
  let covered = rows[floor];
  for (let y = floor - 1; y >= 0; y--) {
    const empty = rows[y] ^ FULL_ROW;
    const hidden = CELLS_IN[empty & covered];
    pits += CELLS_IN[empty] - hidden;
    holes += hidden;
    if (hidden > 0) holedRows++;
    roofs += CELLS_IN[empty & rows[y + 1]];
    covered |= rows[y];
  }
  return (
    weights.floor * floor +
    weights.highFloor * squareOver(floor, HIGH_FLOOR) +
    weights.pit * pits +
    weights.hole * holes +
    weights.holedRow * holedRows +
    weights.roof * roofs +
    weights.lid * lid
  );
}

const PIECES_PER_CLEAR = 10;
/**
 * After the first move, the search skips drops that cover more than USUAL_GAP cells. Above this height, or with this
 * few kinds of piece, it tries them too, since they may be the only ones that fit.
 */
const CROWDED_HEIGHT = 11;
const FEW_KINDS = 4;
const USUAL_GAP = 2;

/** The objective of scoring as many points as possible in `movesLeft` moves, whatever an opponent does. */
export class Scoring implements Objective {
  private readonly clearValues: Float64Array;
  private readonly useValues: Float64Array;

  constructor(
    private readonly weights: Weights,
    private readonly movesLeft: number,
    private readonly noise: Noise,
  ) {
    const { single, double, triple, useI, useO, useT, useSZ } = weights;
    const uses = { I: useI, O: useO, T: useT, S: useSZ, Z: useSZ, J: 0, L: 0 };
    this.clearValues = Float64Array.of(0, single, double, triple, POINTS[4]);
    this.useValues = Float64Array.from(PIECES, (piece) => uses[piece]);
  }

  widestGap({ stack, stock }: Variation, ply: number): number {
    let kinds = 0;
    for (let piece = 0; piece < stock.length; piece++) if (stock[piece] > 0) kinds++;
    return ply === 0 || stack.height > CROWDED_HEIGHT || kinds <= FEW_KINDS ? ANY_GAP : USUAL_GAP;
  }

  judge(variation: Variation, ply: number): boolean {
    variation.earned += this.moveValue(variation, ply);
    const { points, earned, stack, largestClear } = variation;
    variation.value =
      ply + 1 === this.movesLeft ? points : earned + appraise(stack, largestClear, this.weights);
    return true;
  }

  private moveValue({ last, completed, stock, piecesLeft }: Variation, ply: number): number {
    const { haste, plenty, scarceI } = this.weights;
    const { piece, index } = last;
    let value = this.noise[index] + this.useValues[piece] + (plenty * stock[piece]) / (piecesLeft + 1);
    if (completed > 0) value += this.clearValues[completed] - haste * ply * completed;
    if (piece === I_PIECE && stock[piece] * PIECES_PER_CLEAR < piecesLeft) value += scarceI;
    return value;
  }
}
