// A fast grid for searches, with its evaluation of lines. All the weights here were chosen by hand.
import { range } from '../../basics';
import {
  ownerOfRow,
  allLines,
  BOARDS,
  LINE_LENGTH,
  type BoardName,
  type Column,
  type Line,
  type State,
} from '../rules';

/** A line's filling is a byte: a bit for each cell that green holds, then one for each that yellow holds. */
const FULL_LINE = 2 ** LINE_LENGTH - 1;
const FILLINGS = 2 ** (2 * LINE_LENGTH);

/** A line's worth to the only player in it: by their discs, then by how many empty cells are on their rows. */
const WORTHS = [[], [1, 1, 1, 1], [3, 4, 7], [8, 24]];
/** By discs alone, since an upright line is blocked as soon as it threatens. */
const UPRIGHT_WORTHS = [0, 1, 2, 4];

/** A line's index, and a cell's bit in that line's filling. */
interface Place {
  readonly line: number;
  readonly bit: number;
}

export interface OpenLine {
  readonly shape: Line;
  /** How many discs the side to move has in it; negative if they are the opponent's. */
  readonly lead: number;
}

/** The index of a lead of 0 in `leadsAbove`. */
export const NO_LEAD = 3;

interface LineTable {
  readonly shapes: readonly Line[];
  /** For each cell, column after column, its places in lines. */
  readonly places: readonly (readonly Place[])[];
  /** For each line and each of its fillings, how much better off green is. */
  readonly worths: Int8Array;
}

function worthTo(player: number, board: BoardName, { direction, cells }: Line, held: number): number {
  const empty = cells.filter((_, n) => (held & (1 << n)) === 0);
  const due = empty.filter(([, row]) => ownerOfRow(board, row) === player);
  const discs = LINE_LENGTH - empty.length;
  return direction === 'vertical' ? UPRIGHT_WORTHS[discs] : WORTHS[discs][due.length];
}

function tabulate(board: BoardName): LineTable {
  const { width, height } = BOARDS[board];
  const lines = allLines(board);
  const places = range(width * height).map((): Place[] => []);
  const worths = new Int8Array(lines.length * FILLINGS);
  lines.forEach((shape, line) => {
    shape.cells.forEach(([column, row], n) => places[column * height + row].push({ line, bit: 1 << n }));
    for (let held = 1; held < FULL_LINE; held++) {
      worths[line * FILLINGS + held] = worthTo(0, board, shape, held);
      worths[line * FILLINGS + (held << LINE_LENGTH)] = -worthTo(1, board, shape, held);
    }
  });
  return { shapes: lines, places, worths };
}

const tabulated: Partial<Record<BoardName, LineTable>> = {};

/** The number of set bits in each half of a filling. */
const DISCS = range(FULL_LINE + 1).map((bits) => bits.toString(2).replaceAll('0', '').length);
const NOWHERE: readonly Place[] = [];

/** A grid on which moves are tried and taken back, and which keeps the worth of each player's open lines. */
export class TrialGrid {
  readonly width: number;
  private readonly height: number;
  private readonly heights: number[];
  private readonly lines: LineTable;
  private readonly fillings: number[];
  private greenLead = 0;
  /** Where the side to move has its bits in a filling. */
  private shift = 0;

  constructor({ board, moves }: State) {
    ({ width: this.width, height: this.height } = BOARDS[board]);
    this.heights = new Array<number>(this.width).fill(0);
    this.lines = tabulated[board] ??= tabulate(board);
    this.fillings = new Array<number>(this.lines.shapes.length).fill(0);
    for (const column of moves) this.drop(column);
  }

  /** How much better the lines of the side to move are than the opponent's. */
  get balance(): number {
    return this.shift === 0 ? this.greenLead : -this.greenLead;
  }

  isOpen(column: Column): boolean {
    return this.heights[column] < this.height;
  }

  isEmpty(column: Column): boolean {
    return this.heights[column] === 0;
  }

  /** Whether the side to move would make four in a column. */
  ownFour(column: Column): boolean {
    return this.fourAt(column, this.shift);
  }

  /** Whether the other side would. */
  opposingFour(column: Column): boolean {
    return this.fourAt(column, LINE_LENGTH - this.shift);
  }

  /** Whether a disc in a column would make three in an open line, or would be just under a four of its own side. */
  mayThreaten(column: Column): boolean {
    for (const { line } of this.placesAt(column)) {
      const own = (this.fillings[line] >> this.shift) & FULL_LINE;
      if (DISCS[own] === 2 && own << this.shift === this.fillings[line]) return true;
    }
    return this.fourAt(column, this.shift, 1);
  }

  /** The lines that one side could still fill, through a column's first empty cell. */
  openLines(column: Column): OpenLine[] {
    const open: OpenLine[] = [];
    for (const { line } of this.placesAt(column)) {
      const lead = this.leadIn(line);
      if (lead !== undefined) open.push({ shape: this.lines.shapes[line], lead });
    }
    return open;
  }

  /** How many open rows and diagonals with each lead, from -3 to 3, pass so many `rowsUp` from that cell. */
  leadsAbove(column: Column, rowsUp: number): number[] {
    const counts = [0, 0, 0, 0, 0, 0, 0];
    for (const { line } of this.placesAt(column, rowsUp)) {
      const lead = this.leadIn(line);
      if (lead !== undefined && this.lines.shapes[line].direction !== 'vertical') counts[NO_LEAD + lead]++;
    }
    return counts;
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

  /** The places of a column's first empty cell, or of one so many `rowsUp` from it. */
  private placesAt(column: Column, rowsUp = 0): readonly Place[] {
    const row = this.heights[column] + rowsUp;
    return row < this.height ? this.lines.places[column * this.height + row] : NOWHERE;
  }

  /** Undefined if both sides have discs in the line. */
  private leadIn(line: number): number | undefined {
    const own = DISCS[(this.fillings[line] >> this.shift) & FULL_LINE];
    const opposing = DISCS[(this.fillings[line] >> (LINE_LENGTH - this.shift)) & FULL_LINE];
    return own === 0 || opposing === 0 ? own - opposing : undefined;
  }

  private fourAt(column: Column, shift: number, rowsUp = 0): boolean {
    for (const { line, bit } of this.placesAt(column, rowsUp)) {
      if (this.fillings[line] === (FULL_LINE ^ bit) << shift) return true;
    }
    return false;
  }

  private toggleTop(column: Column): void {
    const { fillings, lines, shift } = this;
    for (const { line, bit } of this.placesAt(column)) {
      const before = lines.worths[line * FILLINGS + fillings[line]];
      fillings[line] ^= bit << shift;
      this.greenLead += lines.worths[line * FILLINGS + fillings[line]] - before;
    }
  }
}

/** The worth of a win, which is above any balance of lines. */
export const WIN = 10_000;
/** Above any worth. Unlike Infinity, it lets V8 keep the search in small integers. */
export const BEYOND = 100 * WIN;

export const centreFirst = (width: number): Column[] =>
  range(width).sort((a, b) => Math.abs(2 * a - width + 1) - Math.abs(2 * b - width + 1));

/** Alpha-beta search. A win counts more the more depth is left, so the sooner one is preferred. */
function worth(grid: TrialGrid, order: Column[], depth: number, alpha: number, beta: number): number {
  if (depth === 0) return grid.balance;
  for (const column of order) if (grid.ownFour(column)) return WIN * depth;
  let best = -BEYOND;
  for (const column of order) {
    if (!grid.isOpen(column)) continue;
    grid.drop(column);
    best = Math.max(best, -worth(grid, order, depth - 1, -beta, -Math.max(alpha, best)));
    grid.lift(column);
    if (best >= beta) break;
  }
  return best === -BEYOND ? 0 : best;
}

/** The worth of a column that does not win at once, searched `depth` discs deep. Below `least`, only an upper bound. */
export function worthOf(grid: TrialGrid, column: Column, depth: number, least = -BEYOND): number {
  grid.drop(column);
  const result = -worth(grid, centreFirst(grid.width), depth - 1, -BEYOND, 1 - least);
  grid.lift(column);
  return result;
}
