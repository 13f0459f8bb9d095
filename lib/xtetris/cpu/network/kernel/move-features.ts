// The move filter's inputs for a placement, in groups as in field-features.ts. The filter is a cheap linear model that
// picks the moves worth rating with the network.
import { COLUMN_WORD, LEFT_WORD, PIECE_WORD, SHAPE_WORD, STOCK_WORD } from '../layout';
import { floorOf, FULL_ROW, HEIGHT, setWord, stackHeight, WIDTH, word } from './field';
import { PIECE_KINDS, stageOf } from './stock-features';

const SHAPES = 19;

/** The shape, the cells that it covers, and the heights of the columns on either side. */
const FIT = 0;
/** The cells that it covers, its row, and the floor. */
const LEVEL = FIT + SHAPES * 4 * 7 * 7;
/** The shape, its column, and its height over the lowest column. */
const PLACE = LEVEL + 5 * 16 * 16;
/** The shape, whether it covers cells, and its height over the floor. */
const DEPTH = PLACE + SHAPES * WIDTH * 6;
/** The rows that it completes, those that it leaves one cell short, the stage and the stack's height. */
const CLEAR = DEPTH + SHAPES * 2 * 10;
/** The piece, its share of the stock, and the stage. */
const SUPPLY = CLEAR + 5 * 5 * 6 * 4;
/** A multiple of four, because training updates four weights at a time. */
export const MOVE_FEATURES = SUPPLY + PIECE_KINDS * 8 * 6;

export const MOVE_LIST_LENGTH = 6;
export const MOVE_LIST = memory.data(2 * MOVE_LIST_LENGTH, 16);

let floor = 0;
let height = 0;
let lowest = 0;
/** Twice the network's stage, plus 1 during the last eight moves. */
let stage = 0;
const SUPPLIES = memory.data(16, 16);

function clamp(value: i32, low: i32, high: i32): i32 {
  return min(max(value, low), high) - low;
}

/** Works out what all the moves of a duel share. */
export function prepareMoveFeatures(duel: usize, skyline: usize): void {
  floor = floorOf(duel);
  height = stackHeight(duel);
  lowest = height;
  for (let x = 0; x < WIDTH; x++) lowest = min(lowest, word(skyline, x));
  const stock = duel + 2 * STOCK_WORD;
  const left = word(duel, LEFT_WORD);
  stage = 2 * stageOf(duel) + i32(left <= 8);
  for (let piece = 0; piece < PIECE_KINDS; piece++) {
    const count = word(stock, piece);
    const supply = count <= 2 ? max(count - 1, 0) : 2 + min((20 * count) / left, 5);
    setWord(SUPPLIES, piece, SUPPLY + (piece * 8 + supply) * 6 + stage);
  }
}

/** Counts the rows in which a comparison of eight words holds, among the first four. */
function countRows(comparison: v128): i32 {
  return popcnt(i16x8.bitmask(comparison) & 15);
}

/** Writes the features of a placement that rests on row `bottom` to MOVE_LIST. Returns the rows that it completes. */
export function listMoveFeatures(field: usize, skyline: usize, placement: usize, bottom: i32): i32 {
  const shape = word(placement, SHAPE_WORD);
  const column = word(placement, COLUMN_WORD);
  let covered = 0;
  let width = 0;
  for (; width < 4 && word(placement, 4 + width) < HEIGHT; width++)
    covered += bottom + word(placement, 4 + width) - word(skyline, column + width);
  const left = column === 0 ? 6 : clamp(word(skyline, column - 1) - bottom, -1, 4);
  const right = column + width === WIDTH ? 6 : clamp(word(skyline, column + width) - bottom, -1, 4);

  const masks = v128.load64_zero(placement);
  const rows = v128.or(v128.load64_zero(field + 2 * bottom), masks);
  const empty = v128.xor(rows, i16x8.splat(<i16>FULL_ROW));
  const zero = i16x8.splat(0);
  const completed = countRows(i16x8.eq(empty, zero));
  const ready = countRows(i16x8.eq(v128.and(empty, i16x8.sub(empty, i16x8.splat(1))), zero)) - completed;

  setWord(MOVE_LIST, 0, FIT + ((shape * 4 + min(covered, 3)) * 7 + left) * 7 + right);
  setWord(MOVE_LIST, 1, LEVEL + (min(covered, 4) * 16 + bottom) * 16 + floor);
  setWord(MOVE_LIST, 2, PLACE + (shape * WIDTH + column) * 6 + min(bottom - lowest, 5));
  setWord(MOVE_LIST, 3, DEPTH + (shape * 2 + min(covered, 1)) * 10 + clamp(bottom - floor, -3, 6));
  setWord(MOVE_LIST, 4, CLEAR + ((completed * 5 + ready) * 6 + stage) * 4 + ((height - floor) >> 2));
  setWord(MOVE_LIST, 5, word(SUPPLIES, word(placement, PIECE_WORD)));
  return completed;
}
