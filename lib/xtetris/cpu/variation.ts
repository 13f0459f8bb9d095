import { PIECES } from '../pieces';
import { mover, pieceCounts, piecesLeft, POINTS, type State } from '../rules';
import { ALL_PLACEMENTS, I_PIECE, type Placement } from './placements';
import { Stack } from './stack';

const HASH_MULTIPLIER = 0x9e3779b1;

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, HASH_MULTIPLIER);
  return product ^ (product >>> 15);
}

/** A sequence of one player's moves, and where it has got to. A search reuses a few of these for all that it tries. */
export class Variation {
  readonly stack = new Stack();
  readonly stock = new Uint16Array(PIECES.length);
  piecesLeft = 0;
  /** The moves before the last one. */
  earlier: readonly Placement[] = [];
  last = ALL_PLACEMENTS[0];
  /** How many rows the last move completed. */
  completed = 0;
  points = 0;
  /** What the moves so far have earned, as the objective counts it. */
  earned = 0;
  /** That, and what the position promises. */
  value = 0;

  static of(state: State): Variation {
    const { fields, stock } = state;
    const variation = new Variation();
    variation.stack.copy(Stack.of(fields[mover(state)]));
    variation.stock.set(pieceCounts(stock));
    variation.piecesLeft = piecesLeft(stock);
    return variation;
  }

  /** Becomes `parent` and one more move. */
  follow(parent: Variation, placement: Placement, bottom: number): void {
    for (let piece = 0; piece < PIECES.length; piece++) this.stock[piece] = parent.stock[piece];
    this.stock[placement.piece]--;
    this.piecesLeft = parent.piecesLeft - 1;
    this.last = placement;
    this.completed = this.stack.copy(parent.stack).drop(placement, bottom);
    this.points = parent.points + POINTS[this.completed];
    this.earned = parent.earned;
  }

  /** The rows to aim for in one clear: four need an I. */
  get largestClear(): number {
    return this.stock[I_PIECE] > 0 ? 4 : 3;
  }

  /** Equal for variations that reach the same position by another order of moves. */
  hash(): number {
    const { rows, height } = this.stack;
    let hash = mix(height, this.points << 4);
    for (let y = 0; y < height; y++) hash = mix(hash, rows[y]);
    for (let piece = 0; piece < PIECES.length; piece++) hash = mix(hash, this.stock[piece]);
    return hash;
  }
}
