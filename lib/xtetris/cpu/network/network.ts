import { readFileSync } from 'node:fs';
import { range, sum } from '../../../basics';
import { opponent } from '../../../game';
import { HEIGHT } from '../../field';
import { mover, pieceCounts, type State } from '../../rules';
import { ALL_PLACEMENTS, type Placement } from '../placements';
import { Stack } from '../stack';
import { DUEL_WORDS, FIELD_WORDS, LEFT_WORD, PLACEMENT_COUNT, STOCK_WORD } from './layout';

/** What a kernel exports beside its functions: its memory, and these constants. */
export type KernelData<Name extends string> = Record<Name, { value: number }> & {
  memory: { buffer: ArrayBuffer };
};

export const instantiate = (file: string): object =>
  new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file))).exports;

/** Reads 16-bit weights. The bytes are copied because a Buffer may not be aligned for an Int16Array. */
export const readWeights = (file: string): Int16Array =>
  new Int16Array(Uint8Array.from(readFileSync(file)).buffer);

/** A versus position without its scores, seen by the player to move. `layout.ts` says where each part lies. */
export type Duel = Uint16Array;

export function makeDuel(
  moverRows: ArrayLike<number>,
  waiterRows: ArrayLike<number>,
  stock: readonly number[],
): Duel {
  const duel = new Uint16Array(DUEL_WORDS);
  duel.set(moverRows);
  duel.set(waiterRows, FIELD_WORDS);
  duel.set([...stock, sum(stock)], STOCK_WORD);
  return duel;
}

export const duelOf = (state: State): Duel =>
  makeDuel(
    Stack.of(state.fields[mover(state)]).rows,
    Stack.of(state.fields[opponent(mover(state))]).rows,
    pieceCounts(state.stock),
  );

export const movesLeft = (duel: Duel): number => duel[LEFT_WORD];

interface Kernel extends KernelData<'DUEL' | 'NEXT' | 'PLACEMENTS' | 'RATINGS' | 'WEIGHTS' | 'WEIGHT_COUNT'> {
  rate(margin: number): void;
  play(index: number): number;
}

/** The rating of a placement that overflows, or whose piece has run out. */
export const UNPLAYABLE = -Infinity;

/** The index of the highest rating. */
export function bestRated(ratings: Float32Array): number {
  let best = 0;
  for (let index = 1; index < PLACEMENT_COUNT; index++) if (ratings[index] > ratings[best]) best = index;
  return best;
}

/** Each shape is a piece in one rotation, here at the left edge. */
const SHAPES = ALL_PLACEMENTS.filter(({ column }) => column === 0);

function placementWords({ index, masks, underside, column, piece }: Placement): number[] {
  const padded = (words: readonly number[], filler: number): number[] =>
    range(4).map((index) => words[index] ?? filler);
  const shape = SHAPES.indexOf(ALL_PLACEMENTS[index - column]);
  // An unused column gets an underside of HEIGHT, so that it never decides where the piece lands.
  return [...padded(masks, 0), ...padded(underside, HEIGHT), column, masks.length, piece, shape];
}

/** Every placement, as the kernels read them. */
export const PLACEMENT_TABLE = ALL_PLACEMENTS.flatMap(placementWords);

/** The neural network that rates versus moves. */
export class Network {
  readonly weights: Int16Array;
  private readonly kernel = instantiate(require.resolve('#dist/xtetris-network.wasm')) as Kernel;
  private readonly duel: Duel;
  private readonly next: Duel;
  private readonly ratings: Float32Array;

  constructor(weights: ArrayLike<number>) {
    const { memory, DUEL, NEXT, PLACEMENTS, RATINGS, WEIGHTS, WEIGHT_COUNT } = this.kernel;
    if (weights.length !== WEIGHT_COUNT.value) throw new Error('These weights are for another network.');
    this.weights = new Int16Array(memory.buffer, WEIGHTS.value, WEIGHT_COUNT.value);
    this.duel = new Uint16Array(memory.buffer, DUEL.value, DUEL_WORDS);
    this.next = new Uint16Array(memory.buffer, NEXT.value, DUEL_WORDS);
    this.ratings = new Float32Array(memory.buffer, RATINGS.value, PLACEMENT_COUNT);
    this.weights.set(weights);
    new Uint16Array(memory.buffer, PLACEMENTS.value).set(PLACEMENT_TABLE);
  }

  /**
   * For each placement, how many more points the mover can expect than its opponent, from this move to the end.
   * With a `margin`, the moves that the filter puts further behind its favourite are skipped, as UNPLAYABLE, unless
   * they complete a row. The next call overwrites the result.
   */
  rate(duel: Duel, margin = Infinity): Float32Array {
    this.duel.set(duel);
    this.kernel.rate(margin);
    return this.ratings;
  }

  /** Makes a move that fits, given by the index of its placement. */
  play(duel: Duel, index: number): { next: Duel; points: number } {
    this.duel.set(duel);
    const points = this.kernel.play(index);
    return { next: this.next.slice(), points };
  }
}

let shipped: Network | undefined;

/**
 * The network in weights.bin, which is read at first use. `lib/dev/xtetris/learning/train.ts` trains such a file from
 * random weights. The shipped one came from a faster copy of that method, which is not in the repository.
 */
export const shippedNetwork = (): Network =>
  (shipped ??= new Network(readWeights(require.resolve('#xtetris-weights'))));
