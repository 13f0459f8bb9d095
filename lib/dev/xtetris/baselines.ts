import type { Random } from '../../basics';
import { Variation } from '../../xtetris/cpu/beam';
import { ALL_PLACEMENTS, I_PIECE, type Placement } from '../../xtetris/cpu/placements';
import { CELLS_IN, FULL_ROW, OVERFLOW, Skyline, type Stack } from '../../xtetris/cpu/stack';
import { HEIGHT, WIDTH } from '../../xtetris/field';
import { perPiece, type Move, type Piece } from '../../xtetris/pieces';
import { ATTACK_ROWS, fittingMoves } from '../../xtetris/rules';
import type { Contestant } from './match';

/** Thiery and Scherrer's weights for their BCTS controller. */
const BCTS = {
  landingHeight: -12.63,
  erodedCells: 6.6,
  rowTransitions: -9.22,
  columnTransitions: -19.77,
  holes: -13.08,
  wells: -10.49,
  holeDepth: -1.61,
  rowsWithHoles: -24.04,
};

const ATTACKER = { tallestStack: 9, attackRow: 100, cellInWell: -200, wastedI: -40 };
const LAST_COLUMN = 1 << (WIDTH - 1);

interface Trial {
  readonly before: Variation;
  readonly after: Variation;
  readonly bottom: number;
}

/** The features that are counted down one column. The cells of `wall` count as filled in every row. */
function columnValue({ rows, height }: Stack, wall: number, x: number): number {
  let value = 0;
  let filledAbove = 0;
  let wellDepth = 0;
  for (let y = height - 1; y >= 0; y--) {
    const neighbourhood = ((((rows[y] | wall) << 1) | 1 | (1 << (WIDTH + 1))) >> x) & 0b111;
    if (neighbourhood & 0b010) {
      filledAbove++;
      wellDepth = 0;
      continue;
    }
    if (filledAbove > 0) value += BCTS.holes + BCTS.holeDepth * filledAbove;
    if (neighbourhood === 0b101) value += BCTS.wells * ++wellDepth;
  }
  return value;
}

function fieldValue(stack: Stack, wall: number): number {
  let value = 0;
  for (let x = 0; x < WIDTH; x++) value += columnValue(stack, wall, x);
  let covered = 0;
  let above = wall;
  for (let y = HEIGHT - 1; y >= 0; y--) {
    const row = (y < stack.height ? stack.rows[y] : 0) | wall;
    const empty = row ^ FULL_ROW;
    // Between two walls, every run of empty cells has two ends.
    value += BCTS.rowTransitions * 2 * CELLS_IN[empty & ~(empty << 1)];
    value += BCTS.columnTransitions * CELLS_IN[row ^ above];
    if (covered & empty) value += BCTS.rowsWithHoles;
    covered |= row;
    above = row;
  }
  return value + BCTS.columnTransitions * CELLS_IN[above ^ FULL_ROW];
}

function cellsOf({ masks }: Placement, within: (y: number, mask: number) => number): number {
  return masks.reduce((cells, mask, y) => cells + CELLS_IN[within(y, mask)], 0);
}

function bctsValue({ before, after, bottom }: Trial, wall = 0): number {
  const rowAt = (y: number): number => (bottom + y < before.stack.height ? before.stack.rows[bottom + y] : 0);
  const cleared = cellsOf(after.last, (y, mask) => ((rowAt(y) | mask) === FULL_ROW ? mask : 0));
  return (
    BCTS.landingHeight * (bottom + after.last.masks.length / 2) +
    BCTS.erodedCells * after.completed * cleared +
    fieldValue(after.stack, wall)
  );
}

function attackerValue(trial: Trial): number {
  const { before, after } = trial;
  if (before.stack.height > ATTACKER.tallestStack || before.stock[I_PIECE] === 0) return bctsValue(trial);
  const value = bctsValue(trial, LAST_COLUMN);
  if (after.completed >= ATTACK_ROWS) return value + ATTACKER.attackRow * after.completed;
  const inWell = cellsOf(after.last, (_, mask) => mask & LAST_COLUMN);
  return value + ATTACKER.cellInWell * inWell + (after.last.piece === I_PIECE ? ATTACKER.wastedI : 0);
}

/** Tries every fitting placement. A random amount under 1, less than any weight, breaks ties. */
function bestMove(before: Variation, valueOf: (trial: Trial) => number, random: Random): Move {
  const skyline = new Skyline().trace(before.stack);
  const after = new Variation();
  let best = { move: ALL_PLACEMENTS[0].move, value: -Infinity };
  for (const placement of ALL_PLACEMENTS) {
    const bottom = skyline.landing(placement);
    if (before.stock[placement.piece] === 0 || bottom === OVERFLOW) continue;
    after.follow(before, placement, bottom);
    const value = valueOf({ before, after, bottom }) + random();
    if (value > best.value) best = { move: placement.move, value };
  }
  return best.move;
}

/** Only survives. */
export const bcts: Contestant = (state, random) => bestMove(Variation.of(state), bctsValue, random);

/** Keeps the last column open for large clears while its stack is low. */
export const attacker: Contestant = (state, random) => bestMove(Variation.of(state), attackerValue, random);

const LONG_PIECES: readonly (readonly Piece[])[] = [['I'], ['J', 'L']];

/** Takes every I, then every J and L, and puts each where `player` would. */
export const spoiler =
  (player: Contestant): Contestant =>
  (state, random) => {
    const narrowed = LONG_PIECES.map((wanted) => ({
      ...state,
      stock: perPiece((piece) => (wanted.includes(piece) ? state.stock[piece] : 0)),
    }));
    return player(narrowed.find((choice) => fittingMoves(choice).length > 0) ?? state, random);
  };
