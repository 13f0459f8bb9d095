import { HEIGHT, WIDTH } from '../field';
import type { Placement } from './placements';
import type { Stack } from './stack';

export const OVERFLOW = -1;

/** The column heights of a stack: traced once, they tell where each of the placements lands. */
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
