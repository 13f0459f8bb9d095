import { seededRandom } from '../basics';
import type { Seat } from './seat';

export const SEED_RANGE = 2 ** 32;
/** A CPU's move draws on the stream numbered by the moves played, so other draws take negative ones. */
const STREAMS = { first: -1, rematch: -2 };

export const rematchSeed = (seed: number): number =>
  Math.floor(seededRandom(seed, STREAMS.rematch)() * SEED_RANGE);

export const drawFirst = (seed: number): Seat => (seededRandom(seed, STREAMS.first)() < 0.5 ? 0 : 1);
