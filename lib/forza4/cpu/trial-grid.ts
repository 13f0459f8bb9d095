import { range } from '../../core/numbers';
import { AXES, BOARDS, LINE_LENGTH, type BoardName, type Column, type State } from '../rules';

/** What a line is worth to the only player who has discs in it, by their number. */
const LINE_WORTH = [0, 1, 4, 12, 0];

/** For each cell, column after column, the numbers of the lines of four that pass through it. */
function linesByCell(board: BoardName): number[][] {
  const { width, height } = BOARDS[board];
  const lines = range(width * height).map((): number[] => []);
  for (const start of range(width * height)) {
    const [x, y] = [Math.floor(start / height), start % height];
    AXES.forEach(([, dx, dy], direction) => {
      const cells = range(LINE_LENGTH).map((n) => [x + n * dx, y + n * dy]);
      if (cells.some(([column, row]) => column >= width || row < 0 || row >= height)) return;
      for (const [column, row] of cells) lines[column * height + row].push(start * AXES.length + direction);
    });
  }
  return lines;
}

const balanceOf = (own: number, other: number): number =>
  (other === 0 ? LINE_WORTH[own] : 0) - (own === 0 ? LINE_WORTH[other] : 0);

/** A grid on which moves are tried and taken back, and which keeps count of each player's open lines. */
export class TrialGrid {
  /** How much better the lines of the side to move are than the opponent's. */
  balance = 0;
  private readonly height: number;
  private readonly heights: number[];
  private readonly lines: readonly (readonly number[])[];
  /** The discs in each line, of the side to move and of the opponent. */
  private own: Uint8Array;
  private other: Uint8Array;

  constructor({ board, moves }: State) {
    this.height = BOARDS[board].height;
    this.heights = range(BOARDS[board].width).fill(0);
    this.lines = linesByCell(board);
    this.own = new Uint8Array(this.lines.length * AXES.length);
    this.other = this.own.slice();
    for (const column of moves) this.drop(column);
  }

  isOpen(column: Column): boolean {
    return this.heights[column] < this.height;
  }

  wins(column: Column): boolean {
    return this.linesAtTop(column).some((line) => this.own[line] === LINE_LENGTH - 1);
  }

  blocks(column: Column): boolean {
    return this.linesAtTop(column).some((line) => this.other[line] === LINE_LENGTH - 1);
  }

  drop(column: Column): void {
    this.count(column, 1);
    this.heights[column]++;
    this.changeSides();
  }

  lift(column: Column): void {
    this.changeSides();
    this.heights[column]--;
    this.count(column, -1);
  }

  private linesAtTop(column: Column): readonly number[] {
    return this.lines[column * this.height + this.heights[column]];
  }

  private count(column: Column, change: number): void {
    for (const line of this.linesAtTop(column)) {
      this.balance -= balanceOf(this.own[line], this.other[line]);
      this.own[line] += change;
      this.balance += balanceOf(this.own[line], this.other[line]);
    }
  }

  private changeSides(): void {
    [this.own, this.other] = [this.other, this.own];
    this.balance = -this.balance;
  }
}
