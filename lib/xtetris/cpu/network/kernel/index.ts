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
  MOVER_WEIGHTS,
  output,
  SUMS_BYTES,
  sumStock,
  WAITER_WEIGHTS,
  ZEROS,
} from './layers';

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
const RIVAL_STOCK = memory.data(SUMS_BYTES, 16);
const OWN_STOCK = memory.data(SUMS_BYTES, 16);
/** What the rival's field gives the joint units, as long as it is not attacked. */
const RIVAL_AT_PEACE = memory.data(SUMS_BYTES, 16);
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

function sumRival(sums: usize, field: usize): void {
  addField(UNITS, RIVAL_STOCK, field);
  addUnits(sums, ZEROS, UNITS, MOVER_WEIGHTS);
}

/** Does the work that all the placements of one piece share. */
function preparePiece(piece: i32): void {
  takePiece(piece);
  sumStock(RIVAL_STOCK, NEXT, true);
  sumStock(OWN_STOCK, NEXT, false);
  sumRival(RIVAL_AT_PEACE, DUEL + WAITER);
}

function rateMove(placement: usize, bottom: i32): f32 {
  const completed = changeFields(placement, bottom);
  const points = <f32>word(POINTS, completed);
  if (word(NEXT, LEFT_WORD) === 0) return points;
  const attacks = completed >= ATTACK_ROWS;
  if (attacks) sumRival(JOINT, NEXT);
  addField(UNITS, OWN_STOCK, NEXT + WAITER);
  addUnits(JOINT, attacks ? JOINT : RIVAL_AT_PEACE, UNITS, WAITER_WEIGHTS);
  return points - <f32>output(JOINT) * (<f32>OUTPUT_POINTS / <f32>(1 << (2 * FRACTION_BITS)));
}

/** Writes a rating for every placement to RATINGS. */
export function rate(): void {
  traceSkyline(DUEL, SKYLINE);
  let prepared = -1;
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const placement = placementAt(index);
    const piece = word(placement, PIECE_WORD);
    const bottom = word(DUEL, STOCK_WORD + piece) > 0 ? landing(SKYLINE, placement) : OVERFLOW;
    if (bottom !== OVERFLOW && piece !== prepared) preparePiece((prepared = piece));
    store<f32>(RATINGS + 4 * index, bottom === OVERFLOW ? -Infinity : rateMove(placement, bottom));
  }
}

/** Writes the duel after a move that fits to NEXT, and returns the move's points. */
export function play(index: i32): i32 {
  const placement = placementAt(index);
  traceSkyline(DUEL, SKYLINE);
  takePiece(word(placement, PIECE_WORD));
  return word(POINTS, changeFields(placement, landing(SKYLINE, placement)));
}
