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
import { bestEntries } from './entries';
import { childrenOf, digitsOf, isQuiet, mirrored } from './games';

/** A position that was cheap only thanks to a transposition still counts as an eighth of its parent. */
const MOST_WORK_LOST_PER_MOVE = 3;

/** The same for a position and its mirror image. */
const identityOf = (state: State): bigint =>
  [state, mirrored(state)]
    .map(positionOf)
    .map(({ own, filled }) => own + filled)
    .reduce((a, b) => (a < b ? a : b));

/**
 * Solves every move of the costliest position known, again and again, so the book is as good as it
 * can be whenever it stops. All progress is in the table: from saved entries it retraces its steps.
 */
export class Explorer {
  private readonly memory: Memory;
  private readonly kernel: Kernel;
  private readonly seen = new Set<bigint>();
  /** The games that wait their turn, by the work that they took. */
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

  /** The work of the costliest position whose moves are not all solved; -1 if there is none. */
  get hardestLeft(): number {
    return this.queues.findLastIndex((queue) => queue?.length > 0);
  }

  step(): void {
    const work = this.hardestLeft;
    const digits = this.queues[work]?.pop();
    if (digits === undefined) return;
    for (const child of childrenOf(playDigits(this.root.board, digits)).filter(isQuiet)) {
      this.solve(child, work - MOST_WORK_LOST_PER_MOVE);
    }
  }

  harvest(limit: number): Uint8Array {
    return bestEntries(new Uint8Array(this.memory.buffer, TABLE_ADDRESS), limit);
  }

  private solve(state: State, leastWork: number): void {
    const identity = identityOf(state);
    if (this.seen.has(identity)) return;
    this.seen.add(identity);
    const { own, filled } = positionOf(state);
    this.kernel.solve(own, filled);
    const work = Math.max(this.kernel.workOn(own, filled), leastWork);
    (this.queues[work] ??= []).push(digitsOf(state));
  }
}
