// AssemblyScript: the network in floating point, with its gradient and Adam's update.
import { landing, traceSkyline, word } from '../../../../xtetris/cpu/network/kernel/field';
import { FEATURE_LIST, listFieldFeatures } from '../../../../xtetris/cpu/network/kernel/field-features';
import {
  listMoveFeatures,
  MOVE_FEATURES,
  MOVE_LIST,
  MOVE_LIST_LENGTH,
  prepareMoveFeatures,
} from '../../../../xtetris/cpu/network/kernel/move-features';
import {
  FEATURES,
  listStockFeatures,
  stageOf,
  STOCK_LIST,
  STOCK_LIST_LENGTH,
  turnFeature,
  WHOLE_SHARE,
} from '../../../../xtetris/cpu/network/kernel/stock-features';
import {
  DUEL_WORDS,
  FIELD_UNITS,
  FIELD_WORDS,
  JOINT_UNITS,
  OUTPUT_POINTS,
  PLACEMENT_COUNT,
  PLACEMENT_WORDS,
  STAGES,
} from '../../../../xtetris/cpu/network/layout';

const FIELD_BYTES = 4 * FIELD_UNITS;
const JOINT_BYTES = 4 * JOINT_UNITS;
const JOINT_OFFSET = FEATURES * FIELD_BYTES;
const OUTPUT_OFFSET = JOINT_OFFSET + 2 * FIELD_UNITS * JOINT_BYTES;
const STAGE_BYTES = OUTPUT_OFFSET + JOINT_BYTES;
const FILTER_OFFSET = STAGES * STAGE_BYTES;
const ALL_BYTES = FILTER_OFFSET + 4 * MOVE_FEATURES;

export const FIRST_JOINT_WEIGHT = JOINT_OFFSET / 4;
export const STAGE_WEIGHTS = STAGE_BYTES / 4;
export const WEIGHT_COUNT = ALL_BYTES / 4;
/** The weights, then Adam's two moments of each. */
export const STATE = memory.data(3 * ALL_BYTES, 64);
export const DUEL = memory.data(2 * DUEL_WORDS, 16);
export const PLACEMENTS = memory.data(2 * PLACEMENT_WORDS * PLACEMENT_COUNT, 16);
export const RATINGS = memory.data(4 * PLACEMENT_COUNT, 16);

const SKYLINE = memory.data(32, 16);
const ODDS = memory.data(4 * PLACEMENT_COUNT, 16);
const GRADIENT = memory.data(ALL_BYTES, 64);
const UNITS = memory.data(2 * FIELD_BYTES, 16);
const UNIT_SLOPES = memory.data(2 * FIELD_BYTES, 16);
const JOINT = memory.data(JOINT_BYTES, 16);
const JOINT_SLOPES = memory.data(JOINT_BYTES, 16);

/** Beyond this, a larger error changes the weights no more, so that lost games do not outweigh all the rest. */
const LARGEST_ERROR: f32 = 1;
/** In points: a move rated this far below another should seem e times less likely to the filter. */
const TEMPERATURE: f32 = 0.25;
/** The filter is linear, and so can take steps this many times as large as the layers'. */
const FILTER_STEP: f32 = 5;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.999;
/** Added to each variance. It damps rare features, and keeps the moments clear of the slow denormal numbers. */
const VARIANCE_FLOOR: f32 = 1e-9;
const WEIGHT_DECAY: f32 = 0.005;

/** Where the weights for DUEL's stage begin. */
let stage = 0;

function addScaled(to: usize, from: usize, scale: f32, bytes: i32): void {
  const factor = f32x4.splat(scale);
  for (let offset = 0; offset < bytes; offset += 32) {
    const at = to + offset;
    v128.store(at, f32x4.add(v128.load(at), f32x4.mul(factor, v128.load(from + offset))));
    v128.store(at, f32x4.add(v128.load(at, 16), f32x4.mul(factor, v128.load(from + offset, 16))), 16);
  }
}

function dotJoint(first: usize, second: usize): f32 {
  let sum = f32x4.splat(0);
  for (let offset = 0; offset < JOINT_BYTES; offset += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(first + offset), v128.load(second + offset)));
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

function visitFeature(side: i32, feature: i32, share: f32, backward: bool): void {
  const row = stage + feature * FIELD_BYTES;
  if (backward) addScaled(GRADIENT + row, UNIT_SLOPES + side * FIELD_BYTES, share, FIELD_BYTES);
  else addScaled(UNITS + side * FIELD_BYTES, STATE + row, share, FIELD_BYTES);
}

/** Adds up the first layer or, going backward, adds to its gradient. */
function visitFeatures(backward: bool): void {
  listStockFeatures(DUEL);
  for (let side = 0; side < 2; side++) {
    const count = listFieldFeatures(DUEL + side * 2 * FIELD_WORDS);
    for (let place = 0; place < count; place++) visitFeature(side, word(FEATURE_LIST, place), 1, backward);
    visitFeature(side, turnFeature(DUEL, side === 0), 1, backward);
    for (let place = 0; place < STOCK_LIST_LENGTH; place++) {
      const share = <f32>word(STOCK_LIST, 2 * place + 1) / <f32>WHOLE_SHARE;
      visitFeature(side, word(STOCK_LIST, 2 * place), share, backward);
    }
  }
}

/** The value of DUEL to its mover, in points. */
export function evaluate(): f32 {
  stage = stageOf(DUEL) * STAGE_BYTES;
  memory.fill(UNITS, 0, 2 * FIELD_BYTES);
  memory.fill(JOINT, 0, JOINT_BYTES);
  visitFeatures(false);
  for (let unit = 0; unit < 2 * FIELD_UNITS; unit++) {
    const input = load<f32>(UNITS + 4 * unit);
    if (input > 0) addScaled(JOINT, STATE + stage + JOINT_OFFSET + unit * JOINT_BYTES, input, JOINT_BYTES);
  }
  for (let at = JOINT; at < JOINT + JOINT_BYTES; at += 16)
    v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  return dotJoint(JOINT, STATE + stage + OUTPUT_OFFSET) * <f32>OUTPUT_POINTS;
}

/** Adds the gradient that takes DUEL's value towards `target`, and returns the error in points. */
export function study(target: f32): f32 {
  const error = evaluate() - target;
  const slope = max(-LARGEST_ERROR, min(error / <f32>OUTPUT_POINTS, LARGEST_ERROR));
  addScaled(GRADIENT + stage + OUTPUT_OFFSET, JOINT, slope, JOINT_BYTES);
  for (let offset = 0; offset < JOINT_BYTES; offset += 16) {
    const slopes = f32x4.mul(f32x4.splat(slope), v128.load(STATE + stage + OUTPUT_OFFSET + offset));
    v128.store(JOINT_SLOPES + offset, v128.and(slopes, f32x4.gt(v128.load(JOINT + offset), f32x4.splat(0))));
  }
  for (let unit = 0; unit < 2 * FIELD_UNITS; unit++) {
    const input = load<f32>(UNITS + 4 * unit);
    const row = stage + JOINT_OFFSET + unit * JOINT_BYTES;
    store<f32>(UNIT_SLOPES + 4 * unit, input > 0 ? dotJoint(JOINT_SLOPES, STATE + row) : 0);
    if (input > 0) addScaled(GRADIENT + row, JOINT_SLOPES, input, JOINT_BYTES);
  }
  visitFeatures(true);
  return error;
}

/** Lists the features of a placement, and returns its rating. They mean nothing if that is -Infinity. */
function visitMove(index: i32): f32 {
  const placement = PLACEMENTS + 2 * PLACEMENT_WORDS * index;
  const rating = load<f32>(RATINGS + 4 * index);
  if (rating > -Infinity) listMoveFeatures(DUEL, SKYLINE, placement, landing(SKYLINE, placement));
  return rating;
}

function filterWeight(place: i32): usize {
  return FILTER_OFFSET + 4 * word(MOVE_LIST, place);
}

/** Adds the gradient that takes the filter's odds for DUEL's moves towards RATINGS, of which `best` is highest. */
export function studyMoves(best: f32): void {
  traceSkyline(DUEL, SKYLINE);
  prepareMoveFeatures(DUEL, SKYLINE);
  let allOdds: f32 = 0;
  let allWanted: f32 = 0;
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const rating = visitMove(index);
    if (rating === -Infinity) continue;
    let score: f32 = 0;
    for (let place = 0; place < MOVE_LIST_LENGTH; place++) score += load<f32>(STATE + filterWeight(place));
    store<f32>(ODDS + 4 * index, Mathf.exp(score));
    allOdds += load<f32>(ODDS + 4 * index);
    allWanted += Mathf.exp((rating - best) / TEMPERATURE);
  }
  for (let index = 0; index < PLACEMENT_COUNT; index++) {
    const rating = visitMove(index);
    if (rating === -Infinity) continue;
    const slope =
      load<f32>(ODDS + 4 * index) / allOdds - Mathf.exp((rating - best) / TEMPERATURE) / allWanted;
    for (let place = 0; place < MOVE_LIST_LENGTH; place++) {
      const at = GRADIENT + filterWeight(place);
      store<f32>(at, load<f32>(at) + slope);
    }
  }
}

function blend(old: v128, fresh: v128, kept: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(kept)), f32x4.mul(fresh, f32x4.splat(1 - kept)));
}

/** Takes one step along the gradient gathered so far, and starts a new one. */
export function update(rate: f32): void {
  const floor = f32x4.splat(VARIANCE_FLOOR);
  for (let offset = 0; offset < ALL_BYTES; offset += 16) {
    const at = STATE + offset;
    const gradient = v128.load(GRADIENT + offset);
    const mean = blend(v128.load(at, ALL_BYTES), gradient, MOMENTUM);
    const variance = blend(
      v128.load(at, 2 * ALL_BYTES),
      f32x4.add(f32x4.mul(gradient, gradient), floor),
      VARIANCE_MEMORY,
    );
    const step = f32x4.mul(
      f32x4.splat(offset < FILTER_OFFSET ? rate : FILTER_STEP * rate),
      f32x4.div(mean, f32x4.sqrt(variance)),
    );
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at), f32x4.splat(1 - rate * WEIGHT_DECAY)), step));
    v128.store(at, v128.and(mean, f32x4.gt(f32x4.abs(mean), floor)), ALL_BYTES);
    v128.store(at, variance, 2 * ALL_BYTES);
    v128.store(GRADIENT + offset, f32x4.splat(0));
  }
}
