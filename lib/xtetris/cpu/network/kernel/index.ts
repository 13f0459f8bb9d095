// AssemblyScript, compiled to WebAssembly: plays and rates the moves of the duel in DUEL.
import {
  DUEL_WORDS,
  FIELD_WORDS,
  FRACTION_BITS,
  LEFT_WORD,
  OUTPUT_POINTS,
  PIECE_WORD,
  PLACEMENT_COUNT,
  PLACEMENT_WORDS,
  STOCK_WORD,
} from '../layout';
import { copyField, drop, invert, landing, OVERFLOW, setWord, traceSkyline, word } from './field';
import {
  addField,
  addUnits,
  filterScore,
  MOVER_OFFSET,
  output,
  selectStage,
  SUMS_BYTES,
  sumStock,
  WAITER_OFFSET,
  ZEROS,
} from './layers';
import { listMoveFeatures, prepareMoveFeatures } from './move-features';

export { WEIGHT_COUNT, WEIGHTS } from './layers';

export const DUEL = memory.data(2 * DUEL_WORDS, 16);
/** The duel after a move, in which the players have changed places. */
export const NEXT = memory.data(2 * DUEL_WORDS, 16);
export const PLACEMENTS = memory.data(2 * PLACEMENT_WORDS * PLACEMENT_COUNT, 16);
export const RATINGS = memory.data(4 * PLACEMENT_COUNT, 16);

const ATTACK_ROWS = 3;
const POINTS = memory.data<u16>([0, 1, 3, 6, 12]);
const WAITER: usize = 2 * FIELD_WORDS;

const SKYLINE = memory.data(32, 16);
const BOTTOMS = memory.data(PLACEMENT_COUNT, 16);
const SCORES = memory.data(4 * PLACEMENT_COUNT, 16);
const OPPONENT_STOCK = memory.data(SUMS_BYTES, 16);
const OWN_STOCK = memory.data(SUMS_BYTES, 16);
/** The opponent's field's part of the joint layer's sums. It holds for every move that is not an attack. */
const OPPONENT_SUMS = memory.data(SUMS_BYTES, 16);
const UNITS = memory.data(SUMS_BYTES, 16);
const JOINT = memory.data(SUMS_BYTES, 16);

function placementAt(index: i32): usize {
  return PLACEMENTS + 2 * PLACEMENT_WORDS * index;
}

function takePiece(piece: i32): void {
  v128.store(NEXT + 2 * STOCK_WORD, v128.load(DUEL + 2 * STOCK_WORD));
  setWord(NEXT, STOCK_WORD + piece, word(DUEL, STOCK_WORD + piece) - 1);
  setWord(NEXT, LEFT_WORD, word(DUEL, LEFT_WORD) - 1);
}

function changeFields(placement: usize, bottom: i32): i32 {
  copyField(NEXT, DUEL + WAITER);
  copyField(NEXT + WAITER, DUEL);
  const completed = drop(NEXT + WAITER, placement, bottom);
  if (completed >= ATTACK_ROWS) invert(NEXT, completed);
  return completed;
}

function sumOpponent(sums: usize, field: usize): void {
  addField(UNITS, OPPONENT_STOCK, field);
  addUnits(sums, ZEROS, UNITS, MOVER_OFFSET);
}

/** Does the work that all the placements of one piece share. */
function preparePiece(piece: i32): void {
  takePiece(piece);
  selectStage(NEXT);
  sumStock(OPPONENT_STOCK, OWN_STOCK, NEXT);
  sumOpponent(OPPONENT_SUMS, DUEL + WAITER);
}

function rateMove(placement: usize, bottom: i32): f32 {
  const completed = changeFields(placement, bottom);
  const points = <f32>word(POINTS, completed);
  if (word(NEXT, LEFT_WORD) === 0) return points;
  const attacks = completed >= ATTACK_ROWS;
  if (attacks) sumOpponent(JOINT, NEXT);
  addField(UNITS, OWN_STOCK, NEXT + WAITER);
  addUnits(JOINT, attacks ? JOINT : OPPONENT_SUMS, UNITS, WAITER_OFFSET);
  return points - <f32>output(JOINT) * (<f32>OUTPUT_POINTS / <f32>(1 << (2 * FRACTION_BITS)));
}

/** Writes where each placement lands to BOTTOMS. One whose piece has run out counts as an overflow. */
function landAll(): void {
  traceSkyline(DUEL, SKYLINE);
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const placement = placementAt(index);
    const inStock = word(DUEL, STOCK_WORD + word(placement, PIECE_WORD)) > 0;
    store<i8>(BOTTOMS + index, inStock ? landing(SKYLINE, placement) : OVERFLOW);
  }
}

/** Writes the filter's score of each placement that fits to SCORES, and returns the highest. */
function scoreAll(): i32 {
  prepareMoveFeatures(DUEL, SKYLINE);
  let highest = i32.MIN_VALUE;
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const bottom = <i32>load<i8>(BOTTOMS + index);
    if (bottom === OVERFLOW) continue;
    const completed = listMoveFeatures(DUEL, SKYLINE, placementAt(index), bottom);
    const score = filterScore();
    // The filter does not see the opponent's field, which often decides whether a clear is right. So every clear passes.
    store<i32>(SCORES + 4 * index, completed > 0 ? i32.MAX_VALUE : score);
    highest = max(highest, score);
  }
  return highest;
}

/** Writes to RATINGS a rating for each placement whose filter score is within `margin` of the highest. */
export function rate(margin: f32): void {
  landAll();
  const least = <f32>scoreAll() - margin * <f32>(1 << FRACTION_BITS);
  let prepared = -1;
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const bottom = <i32>load<i8>(BOTTOMS + index);
    let rating: f32 = -Infinity;
    if (bottom !== OVERFLOW && <f32>load<i32>(SCORES + 4 * index) >= least) {
      const placement = placementAt(index);
      const piece = word(placement, PIECE_WORD);
      if (piece !== prepared) preparePiece((prepared = piece));
      rating = rateMove(placement, bottom);
    }
    store<f32>(RATINGS + 4 * index, rating);
  }
}

/** Writes the duel after a move that fits to NEXT, and returns the move's points. */
export function play(index: i32): i32 {
  const placement = placementAt(index);
  traceSkyline(DUEL, SKYLINE);
  takePiece(word(placement, PIECE_WORD));
  return word(POINTS, changeFields(placement, landing(SKYLINE, placement)));
}
