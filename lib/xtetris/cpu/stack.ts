import { sum } from '../../basics';
import { EMPTY, HEIGHT, WIDTH, type Field } from '../field';
import type { Placement } from './placements';

export const FULL_ROW = (1 << WIDTH) - 1;

/** How many cells each row mask holds. */
export const CELLS_IN = new Uint8Array(FULL_ROW + 1);
for (let row = 1; row <= FULL_ROW; row++) CELLS_IN[row] = CELLS_IN[row >> 1] + (row & 1);

const toMask = (row: string): number => sum([...row].map((cell, x) => (cell === EMPTY ? 0 : 1 << x)));

/** A field as row bitmasks, changed in place so that a search allocates nothing. */
export class Stack {
  /** Bottom first, with bit 0 at the left. The rows from `height` up are stale, and must not be read. */
  readonly rows = new Uint16Array(HEIGHT);
  height = 0;
  /** Whether an inversion may have left full rows, which the next drop removes. */
  private inverted = false;

  static of(field: Field): Stack {
    return new Stack().load(field.map(toMask));
  }

  load(rows: readonly number[]): this {
    this.height = rows.length;
    for (let y = 0; y < rows.length; y++) this.rows[y] = rows[y];
    this.inverted = rows.includes(FULL_ROW);
    this.trim();
    return this;
  }

  /** The rows up to the highest that holds a cell. */
  toRows(): number[] {
    const rows: number[] = [];
    for (let y = 0; y < this.height; y++) rows.push(this.rows[y]);
    return rows;
  }

  copy(source: Stack): this {
    const { rows, height } = source;
    for (let y = 0; y < height; y++) this.rows[y] = rows[y];
    this.height = height;
    this.inverted = source.inverted;
    return this;
  }

  /** Puts the piece with its bottom at row `bottom`, and returns how many rows it completed. */
  drop({ masks }: Placement, bottom: number): number {
    const { rows } = this;
    this.growTo(bottom + masks.length);
    let completed = 0;
    for (let y = 0; y < masks.length; y++) {
      if ((rows[bottom + y] |= masks[y]) === FULL_ROW) completed++;
    }
    if (completed > 0 || this.inverted) this.removeFullRows();
    return completed;
  }

  invertBottom(count: number): void {
    this.growTo(count);
    for (let y = 0; y < count; y++) this.rows[y] ^= FULL_ROW;
    this.inverted = true;
    this.trim();
  }

  cellsFrom(lowestRow: number): number {
    let cells = 0;
    for (let y = lowestRow; y < this.height; y++) cells += CELLS_IN[this.rows[y]];
    return cells;
  }

  /** The level just above the highest hole, or 0 without holes. The rows from there up can go in one large clear. */
  floor(): number {
    const { rows, height } = this;
    let floor = height > 0 ? height - 1 : 0;
    while (floor > 0 && (rows[floor] & ~rows[floor - 1]) === 0) floor--;
    return floor;
  }

  private growTo(height: number): void {
    while (this.height < height) this.rows[this.height++] = 0;
  }

  private trim(): void {
    while (this.height > 0 && this.rows[this.height - 1] === 0) this.height--;
  }

  private removeFullRows(): void {
    const { rows, height } = this;
    this.height = 0;
    for (let y = 0; y < height; y++) if (rows[y] !== FULL_ROW) rows[this.height++] = rows[y];
    this.inverted = false;
    this.trim();
  }
}

export const OVERFLOW = -1;

/** The column heights of a stack. They are worked out once, and then tell where every placement lands. */
export class Skyline {
  readonly heights = new Uint8Array(WIDTH);

  trace({ rows, height }: Stack): this {
    for (let x = 0; x < WIDTH; x++) {
      let top = height;
      while (top > 0 && (rows[top - 1] & (1 << x)) === 0) top--;
      this.heights[x] = top;
    }
    return this;
  }

  /** The row where the bottom of the piece comes to rest, or OVERFLOW. */
  landing({ column, underside, masks }: Placement): number {
    let bottom = 0;
    for (let x = 0; x < underside.length; x++) {
      const rest = this.heights[column + x] - underside[x];
      if (rest > bottom) bottom = rest;
    }
    return bottom + masks.length > HEIGHT ? OVERFLOW : bottom;
  }

  /** How many empty cells the piece would cover. */
  gapUnder({ column, underside }: Placement, bottom: number): number {
    let gap = 0;
    for (let x = 0; x < underside.length; x++) gap += bottom + underside[x] - this.heights[column + x];
    return gap;
  }
}
