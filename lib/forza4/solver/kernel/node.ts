import { GRID, playable, withoutLowest } from './grid';
import { cellsInFours, firstOf, pairOf, secondOf, threats } from './lines';
import { pairingBound } from './pairing';
import { winAfter } from './score';

/** A position in which the mover has a real choice, or whose score is settled. */
@unmanaged
export class Node {
  /** The discs of the mover and of the other player that can still be part of a line. */
  own: u64;
  other: u64;
  filled: u64;
  ownThreats: u64;
  otherThreats: u64;
  /** The playable cells that do not lose at once. */
  moves: u64;
  /** What the table knows this position by, and where. */
  ownKey: u64;
  otherKey: u64;
  bucket: usize;
  /** The score is known to lie in this range, for whoever made the move that led here. */
  lower: i32;
  upper: i32;
  /** Whether forced moves have brought the turn back to that player. */
  sameMover: bool;
  /** Siblings are searched from the highest rank down. */
  rank: i32;

  get isSettled(): bool {
    return this.lower >= this.upper;
  }

  /** Narrows the range by bounds that are given for the mover. */
  narrow(lower: i32, upper: i32): void {
    this.lower = max(this.lower, this.sameMover ? lower : -upper);
    this.upper = min(this.upper, this.sameMover ? upper : -lower);
  }

  /** Becomes the given position, or the one that its forced moves lead to. The mover has no win in one. */
  enter(own: u64, other: u64, filled: u64, ownThreats: u64): void {
    let sameMover = false;
    let otherThreats = threats(other, filled);
    let moves = safeMoves(filled, otherThreats);
    while (popcnt(moves) === 1) {
      const moved = own | moves;
      filled |= moves;
      own = other;
      other = moved;
      ownThreats = otherThreats & ~moves;
      otherThreats = threats(moved, filled);
      moves = safeMoves(filled, otherThreats);
      sameMover = !sameMover;
    }

    const discs = i32(popcnt(filled));
    let lower = -winAfter(discs + 1);
    let upper = lower;
    if (moves !== 0) {
      const empty = GRID ^ filled;
      const hopes = cellsInFours(pairOf(own | empty, other | empty));
      lower = secondOf(hopes) !== 0 ? -winAfter(discs + 3) : 0;
      upper = firstOf(hopes) !== 0 ? winAfter(discs + 2) : 0;
      upper = min(upper, pairingBound(own, other, filled, otherThreats));
      this.own = own & firstOf(hopes);
      this.other = other & secondOf(hopes);
      this.filled = filled;
      this.ownThreats = ownThreats;
      this.otherThreats = otherThreats;
      this.moves = moves;
    }
    this.sameMover = sameMover;
    this.lower = sameMover ? lower : -upper;
    this.upper = sameMover ? upper : -lower;
  }

  enterChild(parent: Node, move: u64): void {
    this.enter(parent.other, parent.own | move, parent.filled | move, parent.otherThreats & ~move);
  }
}

function safeMoves(filled: u64, otherThreats: u64): u64 {
  const open = playable(filled);
  const blocks = open & otherThreats;
  if (withoutLowest(blocks) !== 0) return 0;
  return (blocks !== 0 ? blocks : open) & ~(otherThreats >> 1);
}
