// The removal test: does a win survive if some of the winner's fours do not count?
import { AXES, GREEN, YELLOW, type BoardName, type Color, type State } from '../rules';
import { bitOf, loadKernel, MEGABYTE, memoryFor, positionOf, TABLE_ADDRESS } from '../solver/wasm';
import type { Kernel, Memory } from '../solver/wasm';
import type { Four } from './fours';
import { moverOf } from './threats';

/** Small, since it is emptied for each question. */
const TABLE_BYTES = 2 * MEGABYTE;

/** The fours that do not count for each colour: completing one wins nothing, and play goes on. */
type IgnoredFours = Partial<Record<Color, readonly Four[]>>;

let memory: Memory | undefined;
let loaded: { readonly board: BoardName; readonly kernel: Kernel } | undefined;

/** Whether the side to move gets at least `score` when some fours do not count. No opening book applies then. */
export function reachesWithout(state: State, ignored: IgnoredFours, score: number): boolean {
  const { board } = state;
  memory ??= memoryFor(TABLE_BYTES);
  if (loaded?.board !== board) loaded = { board, kernel: loadKernel(board, memory, 'restricted') };
  for (const color of [GREEN, YELLOW] as const) {
    for (const [, dx, dy] of AXES) {
      const step = bitOf(board, [dx, dy]);
      const starts = (ignored[color] ?? [])
        .filter(([first, second]) => bitOf(board, second) - bitOf(board, first) === step)
        .reduce((bits, [first]) => bits | (1n << BigInt(bitOf(board, first))), 0n);
      loaded.kernel.ignoreFours(color - GREEN, step, starts);
    }
  }
  new Uint8Array(memory.buffer, TABLE_ADDRESS).fill(0);
  const { own, filled } = positionOf(state);
  return loaded.kernel.isAtMost(own, filled, score - 1) === 0;
}

/** With fewer discs, a search without the opening book can take seconds. */
export const FEWEST_DISCS_FOR_REMOVAL = 9;

/** What becomes of a win when the winner may not use some fours. */
export type Removal = 'gone' | 'slower' | 'unchanged';

/** `winner`, who need not be the side to move, gets `score` while all fours count. */
export function removalOf(state: State, winner: Color, score: number, fours: readonly Four[]): Removal {
  const ignored = { [winner]: fours };
  const winnerReaches = (target: number): boolean =>
    moverOf(state) === winner
      ? reachesWithout(state, ignored, target)
      : !reachesWithout(state, ignored, 1 - target);
  if (fours.length === 0 || winnerReaches(score)) return 'unchanged';
  return score > 1 && winnerReaches(1) ? 'slower' : 'gone';
}
