import { playDigits, type State } from '../../forza4/rules';
import { positionOf } from '../../forza4/solver/position';
import {
  loadEntries,
  loadKernel,
  memoryFor,
  TABLE_ADDRESS,
  type Kernel,
  type Memory,
} from '../../forza4/solver/wasm';
import { bestEntries, worthOf } from './entries';
import { childrenOf, digitsOf, isQuiet, mirrored } from './games';

/** A position may be cheap only thanks to the builder's large table, so its parent sets a floor. */
const MOST_WORTH_LOST_PER_MOVE = 3;

/** The same for a position and its mirror image. */
const identityOf = (state: State): bigint =>
  [state, mirrored(state)]
    .map(positionOf)
    .map(({ own, filled }) => own + filled)
    .reduce((a, b) => (a < b ? a : b));

/**
 * Solves every move of the position that is worth most, again and again, so the book is as good
 * as it can be whenever it stops.
 * All progress is in the table: from saved entries it retraces its steps.
 */
export class Explorer {
  private readonly memory: Memory;
  private readonly kernel: Kernel;
  private readonly seen = new Set<bigint>();
  /** The games that wait their turn, by their worth. */
  private readonly queues: string[][] = [];

  constructor(
    private readonly root: State,
    tableBytes: number,
    savedEntries: Uint8Array,
  ) {
    this.memory = memoryFor(tableBytes);
    this.kernel = loadKernel(root.board, this.memory);
    loadEntries(this.kernel, this.memory, savedEntries);
    this.solve(root, 0);
  }

  get nodes(): number {
    return this.kernel.nodeCount();
  }

  get positions(): number {
    return this.seen.size;
  }

  step(): void {
    const worth = this.queues.findLastIndex((queue) => queue?.length > 0);
    const digits = this.queues[worth]?.pop();
    if (digits === undefined) return;
    for (const child of childrenOf(playDigits(this.root.board, digits)).filter(isQuiet)) {
      this.solve(child, worth - MOST_WORTH_LOST_PER_MOVE);
    }
  }

  harvest(limit: number): Uint8Array {
    return bestEntries(new Uint8Array(this.memory.buffer, TABLE_ADDRESS), limit);
  }

  private solve(state: State, leastWorth: number): void {
    const identity = identityOf(state);
    if (this.seen.has(identity)) return;
    this.seen.add(identity);
    const { own, filled } = positionOf(state);
    this.kernel.solve(own, filled);
    const worth = Math.max(worthOf(this.kernel.workOn(own, filled), state.moves.length), leastWorth);
    (this.queues[worth] ??= []).push(digitsOf(state));
  }
}
