import { sum, type Random } from '../../basics';
import { openColumns, play, type BoardName, type Column, type State } from '../../forza4/rules';
import { MEGABYTE, memoryFor, positionOf, TABLE_ADDRESS } from '../../forza4/solver/wasm';
import { mirrorColumn, mirrored } from './games';
import type { Example } from './network';
import { loadToolKernel, type ToolKernel } from './tool-kernel';

const LARGEST_TABLE = 16 * MEGABYTE;
const SMALLEST_TABLE = 4096;
/** Late positions get a table that is quick to clear. */
const tableBytesFor = (discs: number): number =>
  Math.max(LARGEST_TABLE >> (0.6 * Math.max(discs - 8, 0)), SMALLEST_TABLE);
/** In nodes. Below this a search has nothing more to teach. */
const LEAST_COST = 7;
/** How many of the moves that all fail are followed: more of the costly ones, which are scarce. */
const followRate = (cost: number): number => (cost > 300 ? 0.7 : 0.4);
/** How often the best move is passed over, since the search does not always find it either. */
const DETOUR_RATE = 0.25;
/** How sharply a cheaper move is preferred. */
const SHARPNESS = 4;

/** What it takes to learn whether a move reaches the target. */
interface Trial {
  readonly column: Column;
  readonly reaches: boolean;
  readonly cost: number;
}

/** A move that fails is paid for on top of the best one. */
const appeal = ({ reaches, cost }: Trial, leastCost: number): number =>
  reaches ? ((leastCost + 1) / (cost + 1)) ** SHARPNESS : (leastCost / (cost + leastCost)) ** SHARPNESS / 2;

/** Examples from long searches are few, so they count for up to twice as much. */
const importanceOf = (cost: number): number => (Math.min(cost, 1000) / 10) ** 0.15;

/** Makes examples by searching every move of a position, where the solver stops at the first good one. */
export class Teacher {
  private readonly memory = memoryFor(LARGEST_TABLE);
  readonly kernel: ToolKernel;

  constructor(
    board: BoardName,
    private readonly random: Random,
    weights?: Uint8Array,
  ) {
    this.kernel = loadToolKernel(board, this.memory, weights);
  }

  /** Examples from one of the two searches that prove the score of a quiet position. */
  examplesFrom(state: State): Iterable<Example> {
    const { own, filled } = positionOf(state);
    this.clearTable(state);
    return this.study(state, this.kernel.solve(own, filled) + Math.round(this.random()));
  }

  private *study(state: State, target: number): Iterable<Example> {
    const all = openColumns(state).map((column) => this.attempt(state, column, target));
    if (all.some(({ reaches, cost }) => reaches && cost === 0)) return;
    const trials = all.filter(({ cost }) => cost > 0);
    if (trials.length > 1 && trials.some(({ reaches }) => reaches)) {
      const opposite = trials.map((trial) => ({ ...trial, column: mirrorColumn(state, trial.column) }));
      yield this.example(state, target, trials);
      yield this.example(mirrored(state), target, opposite);
    }
    for (const { column, cost } of this.worthFollowing(trials)) {
      if (cost >= LEAST_COST) yield* this.study(play(state, column), 1 - target);
    }
  }

  private worthFollowing(trials: readonly Trial[]): Trial[] {
    const good = trials.filter(({ reaches }) => reaches).sort((a, b) => a.cost - b.cost);
    if (good.length > 0) return [good[good.length > 1 && this.random() < DETOUR_RATE ? 1 : 0]];
    return trials.filter(({ cost }) => trials.length < 3 || this.random() < followRate(cost));
  }

  private attempt(state: State, column: Column, target: number): Trial {
    const { own, filled } = positionOf(play(state, column));
    this.clearTable(state);
    const before = this.kernel.nodeCount();
    const reaches = this.kernel.isAtMost(own, filled, -target) === 1;
    return { column, reaches, cost: this.kernel.nodeCount() - before };
  }

  /** No move may profit from the search of another. */
  private clearTable({ moves }: State): void {
    const bytes = tableBytesFor(moves.length);
    new Uint8Array(this.memory.buffer, TABLE_ADDRESS, bytes).fill(0);
    this.kernel.placeTable(TABLE_ADDRESS, bytes);
  }

  private example(state: State, target: number, trials: readonly Trial[]): Example {
    const leastCost = Math.min(...trials.filter(({ reaches }) => reaches).map(({ cost }) => cost));
    const appeals = trials.map((trial) => appeal(trial, leastCost));
    return {
      outputRow: this.kernel.outputRow(state.moves.length, target),
      weight: importanceOf(leastCost),
      candidates: trials.map(({ column }, index) => ({
        features: this.features(state, column, target),
        share: appeals[index] / sum(appeals),
      })),
    };
  }

  private features(state: State, column: Column, target: number): Uint16Array {
    const { own, filled } = positionOf(state);
    const move = positionOf(play(state, column)).filled ^ filled;
    const count = this.kernel.describeMove(own, filled, move, target);
    return Uint16Array.from(new Int32Array(this.memory.buffer, this.kernel.FEATURES.value, count));
  }
}
