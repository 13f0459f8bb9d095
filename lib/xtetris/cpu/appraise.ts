import { WIDTH } from '../field';
import { CELLS_IN, FULL_ROW, type Stack } from './stack';

/**
 * What each feature of a stack is worth, in points. The floor is the level just above the highest hole: rows
 * above it can still go in one large clear, and the lowest few of them are the target.
 */
export interface ShapeWeights {
  /** A cell in the target. */
  readonly target: number;
  /** A target row that lacks only one cell. */
  readonly ready: number;
  /** A cell above the target. */
  readonly spare: number;
  /** A row under the floor. */
  readonly floor: number;
  /** The square of the floor's height over HIGH_FLOOR. */
  readonly highFloor: number;
  /** The square of the stack's height over HIGH_STACK. */
  readonly highStack: number;
  /** An empty cell under the floor that is open to the sky. */
  readonly pit: number;
  /** An empty cell with a filled one somewhere above. */
  readonly hole: number;
  readonly holedRow: number;
  /** A filled cell right above an empty one. */
  readonly roof: number;
  /** A filled cell above a hole in the highest row that has one. It must be cleared before the hole can be filled. */
  readonly lid: number;
  /** Two neighbouring columns of different heights. */
  readonly step: number;
  /** Each row of such a difference. */
  readonly wall: number;
  /** Each run of open cells in a row, beyond the first. */
  readonly split: number;
  /** An open cell with two rows of one-wide shaft above it, so that only an I reaches it. */
  readonly shaft: number;
}

export const HIGH_FLOOR = 4;
export const HIGH_STACK = 8;
const RIGHT_EDGE = 1 << (WIDTH - 1);

export const squareOver = (value: number, limit: number): number =>
  value > limit ? (value - limit) * (value - limit) : 0;

export function floorOf({ rows, height }: Stack): number {
  let floor = height > 0 ? height - 1 : 0;
  while (floor > 0 && (rows[floor] & ~rows[floor - 1]) === 0) floor--;
  return floor;
}

/** What a stack promises, in points, to a player who aims at clears of `targetRows` rows. */
export const appraise = (stack: Stack, targetRows: number, weights: ShapeWeights): number =>
  surfaceValue(stack, weights) + contentValue(stack, targetRows, weights);

/** Judges the outline, as if every hole were filled. */
function surfaceValue({ rows, height }: Stack, weights: ShapeWeights): number {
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

/** Judges the rows: those buried under the floor, and the clean ones above it. */
function contentValue(stack: Stack, targetRows: number, weights: ShapeWeights): number {
  const { rows, height } = stack;
  const floor = floorOf(stack);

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

function buriedValue({ rows, height }: Stack, floor: number, weights: ShapeWeights): number {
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
