import type { Position } from '../../forza4/solver/position';
import type { Kernel } from '../../forza4/solver/wasm';
import { discsIn, positionsAfter } from './positions';

/** A position may be cheap only thanks to the builder's large table, so its parent sets a floor. */
const MOST_WORK_LOST_PER_MOVE = 2;
/** The share of moves that the imagined players choose among the best, rather than at random. */
const SKILL = 0.25;

/** A position that has a score, but whose columns have none yet. */
interface Leaf extends Position {
  /** The chance that a game gets here. */
  chance: number;
  readonly work: number;
}

/** On the doubling scale of work: the search that hints for it cost in an average game. */
const urgencyOf = ({ chance, work }: Leaf): number => Math.log2(chance) + work;

/**
 * Solves the columns of ever more positions. All progress is in the kernel's table, so with a saved
 * table it retraces its steps at once.
 */
export class Explorer {
  private readonly leaves = new Map<bigint, Leaf>();
  private readonly expanded = new Set<bigint>();
  /** Every position that has been solved, in that order. */
  readonly solved: Position[];

  constructor(
    private readonly kernel: Kernel,
    root: Position,
  ) {
    this.leaves.set(kernel.bookKey(root.own, root.filled), { ...root, chance: 1, work: 0 });
    this.solved = [root];
  }

  /** Goes one move deeper everywhere. Yields between positions, for a caller who wants to save. */
  expandAll(): Generator<void> {
    return this.expand([...this.leaves.values()]);
  }

  /** Goes one move deeper at the most urgent positions. */
  expandBest(count: number): Generator<void> {
    const leaves = [...this.leaves.values()];
    const least = Float64Array.from(leaves, urgencyOf).sort().at(-count) ?? -Infinity;
    // They stay in the order in which they were found, where neighbours share much of their search.
    return this.expand(leaves.filter((leaf) => urgencyOf(leaf) >= least));
  }

  private *expand(leaves: readonly Leaf[]): Generator<void> {
    for (const leaf of leaves) {
      const key = this.kernel.bookKey(leaf.own, leaf.filled);
      this.leaves.delete(key);
      this.expanded.add(key);
      const children = positionsAfter(leaf, this.kernel.quietMoves(leaf.own, leaf.filled));
      const scores = children.map(({ own, filled }) => this.kernel.solve(own, filled));
      const best = children.filter((_, index) => scores[index] === Math.min(...scores));
      for (const child of children) {
        const share = (1 - SKILL) / children.length + (best.includes(child) ? SKILL / best.length : 0);
        this.reach(child, leaf.chance * share, leaf.work - MOST_WORK_LOST_PER_MOVE);
      }
      yield;
    }
  }

  private reach(position: Position, chance: number, leastWork: number): void {
    const { own, filled } = position;
    if (discsIn(position) >= this.kernel.MOST_BOOK_DISCS.value) return;
    const key = this.kernel.bookKey(own, filled);
    const leaf = this.leaves.get(key);
    if (leaf) {
      leaf.chance += chance;
    } else if (!this.expanded.has(key)) {
      this.solved.push(position);
      this.leaves.set(key, {
        own,
        filled,
        chance,
        work: Math.max(this.kernel.workOn(own, filled), leastWork),
      });
    }
  }
}
