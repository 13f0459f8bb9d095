import type { Seat } from '../../core/seat';
import { PIECES } from '../pieces';
import { piecesLeft, POINTS, type State } from '../rules';
import { ALL_PLACEMENTS, I_PIECE, type Placement } from './placements';
import { Stack } from './stack';

// Looked up once: under jest, every use of a global goes through a slow sandbox.
const { imul } = Math;
const HASH_MULTIPLIER = 0x9e3779b1;

function mix(hash: number, value: number): number {
  const product = imul(hash ^ value, HASH_MULTIPLIER);
  return product ^ (product >>> 15);
}

export function mover({ turn }: State): Seat {
  if (turn === null) throw new Error('The game is over.');
  return turn;
}

/** Where a line of play has got to. A search reuses a few of these for all the lines that it tries. */
export class Line {
  readonly stack = new Stack();
  readonly stock = new Uint16Array(PIECES.length);
  piecesLeft = 0;
  /** The moves before the last one. */
  earlier: readonly Placement[] = [];
  last = ALL_PLACEMENTS[0];
  /** How many rows the last move completed. */
  completed = 0;
  points = 0;
  /** What the moves so far have earned, as the goal counts it. */
  earned = 0;
  /** That, and what the position promises. */
  value = 0;
  /** In versus: the line has upset the opponent's plan. */
  foiled = false;

  static of({ fields, stock }: State, seat: Seat): Line {
    const line = new Line();
    line.stack.copy(Stack.of(fields[seat]));
    line.stock.set(PIECES.map((piece) => stock[piece]));
    line.piecesLeft = piecesLeft(stock);
    return line;
  }

  static ofMover(state: State): Line {
    return Line.of(state, mover(state));
  }

  /** Becomes `parent` and one more move. */
  follow(parent: Line, placement: Placement, bottom: number): void {
    this.copyStock(parent);
    this.take(placement.piece);
    this.last = placement;
    this.completed = this.stack.copy(parent.stack).drop(placement, bottom);
    this.points = parent.points + POINTS[this.completed];
    this.earned = parent.earned;
    this.foiled = parent.foiled;
  }

  copyStock({ stock, piecesLeft }: Line): void {
    for (let piece = 0; piece < PIECES.length; piece++) this.stock[piece] = stock[piece];
    this.piecesLeft = piecesLeft;
  }

  take(piece: number): void {
    this.stock[piece]--;
    this.piecesLeft--;
  }

  /** The most rows that a piece in stock could complete, as far as the I decides it. */
  get largestClear(): number {
    return this.stock[I_PIECE] > 0 ? 4 : 3;
  }

  /** Equal for lines that reach the same position by another order of moves. */
  hash(): number {
    const { rows, height } = this.stack;
    let hash = mix(height, this.points << 4);
    for (let y = 0; y < height; y++) hash = mix(hash, rows[y]);
    for (let piece = 0; piece < PIECES.length; piece++) hash = mix(hash, this.stock[piece]);
    return hash;
  }
}
