import { winScore } from '../coach/judge';
import { isOpen, play, type BoardName, type Column, type State } from '../rules';
import { loadBook, loadKernel, MEGABYTE, memoryFor, positionOf, type Kernel, type Memory } from './wasm';

export const TABLE_BYTES = 64 * MEGABYTE;

export interface SolverOptions {
  readonly book: boolean;
  readonly tableBytes?: number;
}

/** The score of whoever has just won. */
const winnerScore = ({ moves }: State): number => winScore(1, moves.length - 1);

/** Exact scores for the side to move: 0 is a draw, and a win counts more the sooner it comes. */
export class Solver {
  private readonly memory: Memory;
  private loaded?: { readonly board: BoardName; readonly kernel: Kernel };

  constructor(private readonly options: SolverOptions) {
    this.memory = memoryFor(options.tableBytes ?? TABLE_BYTES);
  }

  /** How many positions have been searched on the present grid. */
  get nodes(): number {
    return this.loaded?.kernel.nodeCount() ?? 0;
  }

  score(state: State): number {
    if (state.winner !== null) return -winnerScore(state);
    const { own, filled } = positionOf(state);
    return this.kernelFor(state.board).solve(own, filled);
  }

  /** The score that each column leads to, or null for a full one. */
  columnScores(state: State): (number | null)[] {
    // Subtracting from 0 keeps a draw from becoming -0.
    return state.columns.map((_, column) =>
      isOpen(state, column) ? 0 - this.score(play(state, column)) : null,
    );
  }

  /** Whether a column leads to at least `score`, which is cheaper to prove than its exact score. */
  achieves(state: State, column: Column, score: number): boolean {
    const next = play(state, column);
    if (next.winner !== null) return winnerScore(next) >= score;
    const { own, filled } = positionOf(next);
    return this.kernelFor(state.board).isAtMost(own, filled, -score) === 1;
  }

  /** Both grids use the same memory in turn, so that there is never a second table. */
  private kernelFor(board: BoardName): Kernel {
    if (this.loaded?.board === board) return this.loaded.kernel;
    if (this.loaded) new Uint8Array(this.memory.buffer).fill(0);
    const kernel = loadKernel(board, this.memory);
    kernel.startSmall();
    if (this.options.book) loadBook(board, kernel, this.memory);
    this.loaded = { board, kernel };
    return kernel;
  }
}
