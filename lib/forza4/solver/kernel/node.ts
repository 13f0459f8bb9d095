import { beneath, BOTTOM_ROW, playable, winAfter, withoutLowest } from './grid';
import { cellsInFours, firstOf, pairOf, secondOf, threats } from './lines';
import { pairingBound } from './pairing';
import { moverOf, waiterOf } from './restriction';

/** The playable cells that do not lose at once. */
export function safeMoves(filled: u64, otherThreats: u64): u64 {
  const open = playable(filled);
  const blocks = open & otherThreats;
  if (withoutLowest(blocks) !== 0) return 0;
  return (blocks !== 0 ? blocks : open) & ~(otherThreats >> 1);
}

/** No game gets past a cell that wins for both players, or past two threats of one player in a stack. */
function reachableCells(filled: u64, ownThreats: u64, otherThreats: u64): u64 {
  const stacked = (ownThreats & (ownThreats << 1)) | (otherThreats & (otherThreats << 1));
  return beneath(((ownThreats & otherThreats) | stacked) << 1) & ~filled;
}

/**
 * A position in which the mover has a real choice, reduced to what can still matter: a disc is kept
 * only if it is live, that is, part of a line that can be completed and is not already a threat.
 */
@unmanaged
export class Node {
  /** The live discs of the mover and of the other player. */
  own: u64;
  other: u64;
  filled: u64;
  /** The mover's discs, live or not, for the book's key. */
  allOwn: u64;
  /** The empty cells that would complete a line. */
  ownThreats: u64;
  otherThreats: u64;
  /** Its safe moves. */
  moves: u64;
  /** The cell that was played to get here. */
  move: u64;

  /** The score is known to lie in this range, for whoever played that cell. */
  lower: i32;
  upper: i32;
  /** Whether forced moves have brought the turn back to that player. */
  sameMover: bool;

  /** This position's key and bucket in the main table. The bucket is 0 if the position is not stored there. */
  ownKey: u64;
  otherKey: u64;
  bucket: usize;

  /** Siblings are searched from the highest rank down. */
  rank: i32;
  next: Node | null;

  // The lowest cell of a column that is in both keys is its first empty one, which is never a
  // threat. So the cells below it are discs, and those above it are threats.
  get moverKey(): u64 {
    return this.own | (this.filled + BOTTOM_ROW) | this.ownThreats;
  }

  get waiterKey(): u64 {
    return this.other | (this.filled + BOTTOM_ROW) | this.otherThreats;
  }

  get moverLower(): i32 {
    return select(this.lower, -this.upper, this.sameMover);
  }

  get moverUpper(): i32 {
    return select(this.upper, -this.lower, this.sameMover);
  }

  /** Narrows the range by bounds that are given for the mover. */
  narrow(lower: i32, upper: i32): void {
    this.lower = max(this.lower, select(lower, -upper, this.sameMover));
    this.upper = min(this.upper, select(upper, -lower, this.sameMover));
  }

  /**
   * Sets this node to a position, after playing its forced moves. The mover must have no win in
   * one. `otherThreats` need hold only those that the discs of `other` do not show.
   */
  enter(allOwn: u64, own: u64, other: u64, filled: u64, ownThreats: u64, otherThreats: u64): void {
    let sameMover = false;
    otherThreats |= threats(other, filled, waiterOf(filled));
    let moves = safeMoves(filled, otherThreats);
    while (popcnt(moves) === 1) {
      const moverDiscs = own | moves;
      const moverThreats = ownThreats;
      allOwn ^= filled;
      filled |= moves;
      own = other;
      ownThreats = otherThreats & ~moves;
      other = moverDiscs;
      otherThreats = moverThreats | threats(moverDiscs, filled, waiterOf(filled));
      moves = safeMoves(filled, otherThreats);
      sameMover = !sameMover;
    }
    this.sameMover = sameMover;
    this.filled = filled;
    this.allOwn = allOwn;
    this.moves = moves;
    if (moves !== 0) {
      this.assess(own, other, ownThreats, otherThreats);
    } else {
      const loss = -winAfter(i32(popcnt(filled)) + 1);
      this.setRange(loss, loss);
    }
  }

  enterChild(parent: Node, move: u64): void {
    this.move = move;
    const allOwn = parent.allOwn ^ parent.filled;
    const filled = parent.filled | move;
    this.enter(allOwn, parent.other, parent.own | move, filled, parent.otherThreats, parent.ownThreats);
  }

  /** Drops what no longer matters, and finds the range that holds without any search. */
  private assess(own: u64, other: u64, ownThreats: u64, otherThreats: u64): void {
    const filled = this.filled;
    const reachable = reachableCells(filled, ownThreats, otherThreats);
    const liveCells = cellsInFours(
      pairOf(own | (reachable & ~ownThreats), other | (reachable & ~otherThreats)),
      moverOf(filled),
      waiterOf(filled),
    );
    this.own = own & firstOf(liveCells);
    this.other = other & secondOf(liveCells);
    this.ownThreats = ownThreats & reachable;
    this.otherThreats = otherThreats & reachable;

    const discs = i32(popcnt(filled));
    const lower = select(-winAfter(discs + 3), 0, (secondOf(liveCells) | otherThreats) !== 0);
    const upper = select(winAfter(discs + 2), 0, (firstOf(liveCells) | ownThreats) !== 0);
    const paired = pairingBound(this.own, this.other, filled, this.ownThreats, this.otherThreats);
    this.setRange(lower, min(upper, paired));
  }

  private setRange(lower: i32, upper: i32): void {
    this.lower = select(lower, -upper, this.sameMover);
    this.upper = select(upper, -lower, this.sameMover);
  }
}
