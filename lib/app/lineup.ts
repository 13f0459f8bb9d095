import { seededRandom } from '../core/random';
import type { Seat } from '../core/seat';

const SEED_RANGE = 2 ** 32;
/** A CPU's move draws on the stream numbered by the moves played, so other draws take negative ones. */
const STREAMS = { first: -1, rematch: -2 };

export const freshSeed = (): number => Math.floor(Math.random() * SEED_RANGE);

export const rematchSeed = (seed: number): number =>
  Math.floor(seededRandom(seed, STREAMS.rematch)() * SEED_RANGE);

export const drawFirst = (seed: number): Seat => (seededRandom(seed, STREAMS.first)() < 0.5 ? 0 : 1);
