import { range } from '../../basics/numbers';
import { BOARDS, LINE_LENGTH, type Column, type State } from '../rules';
import { FILLINGS, FULL_LINE, linesOf, type Lines, type Place } from './line-worth';

/** A grid on which moves are tried and taken back, and which keeps the worth of each player's open lines. */
export class TrialGrid {
  private readonly height: number;
  private readonly heights: number[];
  private readonly lines: Lines;
  private readonly fillings: Uint8Array;
  private greenLead = 0;
  /** Where the side to move has its bits in a filling. */
  private shift = 0;

  constructor({ board, moves }: State) {
    this.height = BOARDS[board].height;
    this.heights = range(BOARDS[board].width).fill(0);
    this.lines = linesOf(board);
    this.fillings = new Uint8Array(this.lines.worths.length / FILLINGS);
    for (const column of moves) this.drop(column);
  }

  /** How much better the lines of the side to move are than the opponent's. */
  get balance(): number {
    return this.shift === 0 ? this.greenLead : -this.greenLead;
  }

  isOpen(column: Column): boolean {
    return this.heights[column] < this.height;
  }

  wins(column: Column): boolean {
    return this.completesLine(column, this.shift);
  }

  blocks(column: Column): boolean {
    return this.completesLine(column, LINE_LENGTH - this.shift);
  }

  drop(column: Column): void {
    this.toggleTop(column);
    this.heights[column]++;
    this.shift = LINE_LENGTH - this.shift;
  }

  lift(column: Column): void {
    this.shift = LINE_LENGTH - this.shift;
    this.heights[column]--;
    this.toggleTop(column);
  }

  private placesAtTop(column: Column): readonly Place[] {
    return this.lines.places[column * this.height + this.heights[column]];
  }

  private completesLine(column: Column, shift: number): boolean {
    for (const { line, bit } of this.placesAtTop(column)) {
      if (this.fillings[line] === (FULL_LINE ^ bit) << shift) return true;
    }
    return false;
  }

  private toggleTop(column: Column): void {
    const { fillings, lines, shift } = this;
    for (const { line, bit } of this.placesAtTop(column)) {
      const before = lines.worths[line * FILLINGS + fillings[line]];
      fillings[line] ^= bit << shift;
      this.greenLead += lines.worths[line * FILLINGS + fillings[line]] - before;
    }
  }
}
