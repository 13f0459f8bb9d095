import { AXES, BOARDS, GREEN, YELLOW, type BoardName, type Cell, type Color, type State } from '../rules';
import { positionOf } from '../solver/position';
import { loadKernel, MEGABYTE, memoryFor, TABLE_ADDRESS, type Kernel } from '../solver/wasm';
import type { Four } from './fours';

/** Small, since it is emptied for each question. */
const TABLE_BYTES = 2 * MEGABYTE;

/** The fours that do not count for each colour: completing one wins nothing, and play goes on. */
export type IgnoredFours = Partial<Record<Color, readonly Four[]>>;

/** Solves the game as it would be without some of its fours. It has no opening book. */
export class RestrictedSolver {
  private readonly memory = memoryFor(TABLE_BYTES);
  private loaded?: { readonly board: BoardName; readonly kernel: Kernel };

  /** Whether the side to move gets at least `score`. */
  reaches(state: State, ignored: IgnoredFours, score: number): boolean {
    const kernel = this.kernelFor(state.board);
    const bitOf = ([x, y]: Cell): number => x * (BOARDS[state.board].height + 1) + y;
    for (const color of [GREEN, YELLOW] as const) {
      for (const [, dx, dy] of AXES) {
        const step = bitOf([dx, dy]);
        const starts = (ignored[color] ?? [])
          .filter(([first, second]) => bitOf(second) - bitOf(first) === step)
          .reduce((bits, [first]) => bits | (1n << BigInt(bitOf(first))), 0n);
        kernel.ignoreFours(color - GREEN, step, starts);
      }
    }
    new Uint8Array(this.memory.buffer, TABLE_ADDRESS).fill(0);
    const { own, filled } = positionOf(state);
    return kernel.isAtMost(own, filled, score - 1) === 0;
  }

  private kernelFor(board: BoardName): Kernel {
    if (this.loaded?.board !== board)
      this.loaded = { board, kernel: loadKernel(board, this.memory, 'restricted') };
    return this.loaded.kernel;
  }
}
