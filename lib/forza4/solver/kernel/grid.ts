// A set of cells is 64 bits: column after column, bottom cell first, with a spare bit above each
// column so that no line wraps round. The build defines WIDTH and HEIGHT, so these are compile-time constants.

export const CELLS: i32 = WIDTH * HEIGHT;
export const STRIDE: u64 = HEIGHT + 1;
export const GRID_BITS: u64 = STRIDE * WIDTH;

const ONE: u64 = 1;
const COLUMN_WITH_SPARE: u64 = (ONE << STRIDE) - 1;
export const FIRST_COLUMN: u64 = COLUMN_WITH_SPARE >> 1;
export const BOTTOM_ROW: u64 = ((ONE << GRID_BITS) - 1) / COLUMN_WITH_SPARE;
export const GRID: u64 = BOTTOM_ROW * FIRST_COLUMN;
/** The top row and every second row below it. */
export const TOP_PARITY: u64 = BOTTOM_ROW * (HEIGHT % 2 === 0 ? 0b101010 : 0b1010101);

export function lowest(cells: u64): u64 {
  return cells & (0 - cells);
}

export function withoutLowest(cells: u64): u64 {
  return cells & (cells - 1);
}

export function playable(filled: u64): u64 {
  return (filled + BOTTOM_ROW) & GRID;
}

export function columnOf(cell: u64): u64 {
  return FIRST_COLUMN << u64((u32(ctz(cell)) / u32(STRIDE)) * u32(STRIDE));
}

/** In each column, the cells under the lowest of `cells`: the whole column if it has none. */
export function beneath(cells: u64): u64 {
  const stops = cells | (BOTTOM_ROW << HEIGHT);
  return (stops - BOTTOM_ROW) & ~stops;
}

export function mirror(cells: u64): u64 {
  let mirrored: u64 = 0;
  for (let shift: u64 = 0; shift < GRID_BITS; shift += STRIDE) {
    mirrored = (mirrored << STRIDE) | ((cells >> shift) & COLUMN_WITH_SPARE);
  }
  return mirrored;
}

/** Above any score. */
export const UNBOUNDED: i32 = 31;

/** The score of a win by the disc that is dropped when `discs` are already in the grid. */
export function winAfter(discs: i32): i32 {
  return max(CELLS + 1 - discs, 0) >> 1;
}

/** About how many more discs can be dropped before it is too late to change whether the mover reaches `target`. */
export function discsToDecide(discs: i32, target: i32): i32 {
  return CELLS - discs - 2 * max(target - 1, -target);
}
