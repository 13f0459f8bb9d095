// The network's arithmetic. It is all in integers, so every machine gets the same values.
import { FIELD_UNITS, FRACTION_BITS, JOINT_UNITS, STAGES } from '../layout';
import { word } from './field';
import { FEATURE_LIST, listFieldFeatures } from './field-features';
import { MOVE_FEATURES, MOVE_LIST, MOVE_LIST_LENGTH } from './move-features';
import {
  FEATURES,
  listStockFeatures,
  stageOf,
  STOCK_LIST,
  STOCK_LIST_LENGTH,
  turnFeature,
} from './stock-features';

/** Either layer's sums fill eight vectors. `addRows` holds them in eight variables, so that they stay in registers. */
export const SUMS_BYTES = 128;

/** Where the joint layer starts in a stage's weights: for each pair of field units, two weights for each joint unit. */
export const MOVER_OFFSET = FEATURES * SUMS_BYTES;
export const WAITER_OFFSET = MOVER_OFFSET + 2 * FIELD_UNITS * JOINT_UNITS;
const OUTPUT_OFFSET = WAITER_OFFSET + 2 * FIELD_UNITS * JOINT_UNITS;
const STAGE_BYTES = OUTPUT_OFFSET + 2 * JOINT_UNITS;

export const WEIGHT_COUNT = (STAGES * STAGE_BYTES) / 2 + MOVE_FEATURES;
export const WEIGHTS = memory.data(2 * WEIGHT_COUNT, 128);
const FILTER_WEIGHTS = WEIGHTS + STAGES * STAGE_BYTES;

let stageWeights: usize = 0;

/** Makes the layers use the weights for the stage that `duel` is in. */
export function selectStage(duel: usize): void {
  stageWeights = WEIGHTS + stageOf(duel) * STAGE_BYTES;
}

export const ZEROS = memory.data(SUMS_BYTES, 16);

/** The field layer adds a row of weights as it is. The joint layer first multiplies it by a pair of `inputs`. */
function addRow(sum: v128, weights: v128, inputs: v128, joint: bool): v128 {
  return joint ? i32x4.add(sum, i32x4.dot_i16x8_s(inputs, weights)) : i16x8.add(sum, weights);
}

/** Writes `start` plus `count` rows of weights to `sums`. Testing `joint` in the loop costs no measurable time. */
function addRows(sums: usize, start: usize, count: i32, units: usize, rows: usize, joint: bool): void {
  let a = v128.load(start, 0);
  let b = v128.load(start, 16);
  let c = v128.load(start, 32);
  let d = v128.load(start, 48);
  let e = v128.load(start, 64);
  let f = v128.load(start, 80);
  let g = v128.load(start, 96);
  let h = v128.load(start, 112);
  for (let place = 0; place < count; place++) {
    const inputs = joint ? i16x8.max_s(v128.load32_splat(units + 4 * place), i16x8.splat(0)) : i16x8.splat(0);
    const weights = rows + (joint ? place : word(FEATURE_LIST, place)) * SUMS_BYTES;
    a = addRow(a, v128.load(weights, 0), inputs, joint);
    b = addRow(b, v128.load(weights, 16), inputs, joint);
    c = addRow(c, v128.load(weights, 32), inputs, joint);
    d = addRow(d, v128.load(weights, 48), inputs, joint);
    e = addRow(e, v128.load(weights, 64), inputs, joint);
    f = addRow(f, v128.load(weights, 80), inputs, joint);
    g = addRow(g, v128.load(weights, 96), inputs, joint);
    h = addRow(h, v128.load(weights, 112), inputs, joint);
  }
  v128.store(sums, a, 0);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
}

/** The field layer: `sums` becomes `start` plus the weights of the field's features. */
export function addField(sums: usize, start: usize, field: usize): void {
  addRows(sums, start, listFieldFeatures(field), 0, stageWeights, false);
}

/** The joint layer: `sums` becomes `start` plus a field's positive units times their weights, which are at `offset`. */
export function addUnits(sums: usize, start: usize, units: usize, offset: usize): void {
  addRows(sums, start, FIELD_UNITS / 2, units, stageWeights + offset, true);
}

/** Sums the weights of the stock's features, as the field of each player reads them. */
export function sumStock(moverSums: usize, waiterSums: usize, duel: usize): void {
  listStockFeatures(duel);
  const moverTurn = stageWeights + turnFeature(duel, true) * SUMS_BYTES;
  const waiterTurn = stageWeights + turnFeature(duel, false) * SUMS_BYTES;
  for (let offset = 0; offset < SUMS_BYTES; offset += 32) {
    let a = i16x8.splat(0);
    let b = a;
    for (let place = 0; place < STOCK_LIST_LENGTH; place++) {
      const weights = stageWeights + word(STOCK_LIST, 2 * place) * SUMS_BYTES + offset;
      const share = v128.load16_splat(STOCK_LIST + 4 * place, 2);
      a = i16x8.add(a, i16x8.q15mulr_sat_s(v128.load(weights), share));
      b = i16x8.add(b, i16x8.q15mulr_sat_s(v128.load(weights, 16), share));
    }
    v128.store(moverSums + offset, i16x8.add(a, v128.load(moverTurn + offset)));
    v128.store(moverSums + offset, i16x8.add(b, v128.load(moverTurn + offset, 16)), 16);
    v128.store(waiterSums + offset, i16x8.add(a, v128.load(waiterTurn + offset)));
    v128.store(waiterSums + offset, i16x8.add(b, v128.load(waiterTurn + offset, 16)), 16);
  }
}

/** The filter's score for the move in MOVE_LIST: the logarithm of its odds of being the best. */
export function filterScore(): i32 {
  let score = 0;
  for (let place = 0; place < MOVE_LIST_LENGTH; place++)
    score += load<i16>(FILTER_WEIGHTS + 2 * word(MOVE_LIST, place));
  return score;
}

/** The output for the joint units' sums, with twice FRACTION_BITS after the point. */
export function output(sums: usize): i32 {
  let total = i32x4.splat(0);
  for (let offset = 0; offset < 2 * JOINT_UNITS; offset += 16) {
    const low = i32x4.shr_s(v128.load(sums + 2 * offset), FRACTION_BITS);
    const high = i32x4.shr_s(v128.load(sums + 2 * offset, 16), FRACTION_BITS);
    const units = i16x8.max_s(i16x8.narrow_i32x4_s(low, high), i16x8.splat(0));
    total = i32x4.add(total, i32x4.dot_i16x8_s(units, v128.load(stageWeights + OUTPUT_OFFSET + offset)));
  }
  return (
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3)
  );
}
