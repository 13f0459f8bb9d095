// How much a column appeals to people: a small network, which lib/dev/forza4/fit-people.ts fitted to the moves of
// visitors to Jonathan Gin's community Connect Four (github.com/JonathanGin52/JonathanGin52).
import { readFileSync } from 'node:fs';
import { FEATURE_COUNT } from '../features';

/** The network has a row of weights for each feature, then one for each group: newcomers, occasional players, regulars. */
export const GROUPS = 3;
const UNITS = 32;
/** The file holds whole numbers: each weight times this. */
const WEIGHT_SCALE = 1024;

export const weightsFile = (): string => require.resolve('#forza4-weights');
export const weightsIn = (bytes: Uint8Array): Int16Array => new Int16Array(Uint8Array.from(bytes).buffer);

let shipped: Int16Array | undefined;

export const shippedWeights = (): Int16Array => (shipped ??= weightsIn(readFileSync(weightsFile())));

/** For each group, the logarithm of the odds of a column with these features. Whole numbers keep the sums exact. */
export function appealsOf(weights: Int16Array, features: Iterable<number>): number[] {
  const units = new Int32Array(UNITS);
  for (const feature of features) {
    for (let unit = 0; unit < UNITS; unit++) units[unit] += weights[feature * UNITS + unit];
  }
  const appeals: number[] = [];
  for (let row = FEATURE_COUNT; row < FEATURE_COUNT + GROUPS; row++) {
    let appeal = 0;
    for (let unit = 0; unit < UNITS; unit++) appeal += Math.max(0, units[unit]) * weights[row * UNITS + unit];
    appeals.push(appeal / WEIGHT_SCALE ** 2);
  }
  return appeals;
}
