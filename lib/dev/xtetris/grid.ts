import { HIGH_FLOOR, HIGH_STACK, squareOver } from '../../xtetris/cpu/scoring';
import type { Weights } from '../../xtetris/cpu/weights';
import { EMPTY, HEIGHT, WIDTH, type Field } from '../../xtetris/field';
import { shapeOf, type Move } from '../../xtetris/pieces';

// The CPU's drop and appraisal written the obvious way, cell by cell: the benchmark compares their
// speed with these, and the tests their results.

/** Rows of cells, bottom first. */
export type Grid = readonly (readonly boolean[])[];

export const toGrid = (field: Field): Grid => field.map((row) => [...row].map((cell) => cell !== EMPTY));

function columnHeights(grid: Grid): number[] {
  const heights = [];
  for (let x = 0; x < WIDTH; x++) {
    let height = HEIGHT;
    while (height > 0 && !grid[height - 1][x]) height--;
    heights.push(height);
  }
  return heights;
}

/** The grid after the move, or null if it overflows. */
export function dropOnGrid(grid: Grid, { piece, rotation, column }: Move): Grid | null {
  const { cells, height } = shapeOf(piece, rotation);
  let bottom = HEIGHT;
  while (bottom > 0 && !cells.some(([x, y]) => bottom + y <= HEIGHT && grid[bottom + y - 1][column + x]))
    bottom--;
  if (bottom + height > HEIGHT) return null;
  const rows = grid.map((row) => row.slice());
  for (const [x, y] of cells) rows[bottom + y][column + x] = true;
  const kept = rows.filter((row) => row.includes(false));
  while (kept.length < HEIGHT) kept.push(new Array<boolean>(WIDTH).fill(false));
  return kept;
}

function surfaceValue(heights: readonly number[], weights: Weights): number {
  const top = Math.max(...heights);
  // Every row between the lowest column and the highest has one run of open cells that is not a split.
  let value = weights.highStack * squareOver(top, HIGH_STACK) - weights.split * (top - Math.min(...heights));
  for (let x = 0; x < WIDTH; x++) {
    const left = x > 0 ? heights[x - 1] : top;
    const right = x < WIDTH - 1 ? heights[x + 1] : top;
    value += weights.shaft * Math.max(0, Math.min(left, right) - heights[x] - 2);
    value += weights.split * Math.max(0, left - heights[x]);
    if (x > 0 && left !== heights[x]) value += weights.step + weights.wall * Math.abs(left - heights[x]);
  }
  return value;
}

function floorOf(grid: Grid, heights: readonly number[]): number {
  let floor = 0;
  for (let x = 0; x < WIDTH; x++) {
    for (let y = floor; y < heights[x]; y++) if (!grid[y][x]) floor = y + 1;
  }
  return floor;
}

function buriedValue(grid: Grid, heights: readonly number[], floor: number, weights: Weights): number {
  let value = weights.floor * floor + weights.highFloor * squareOver(floor, HIGH_FLOOR);
  for (let y = 0; y < floor; y++) {
    let holed = false;
    for (let x = 0; x < WIDTH; x++) {
      if (grid[y][x]) continue;
      holed ||= y < heights[x];
      value += y < heights[x] ? weights.hole : weights.pit;
      if (grid[y + 1][x]) value += weights.roof;
      if (y === floor - 1) value += weights.lid * Math.max(0, heights[x] - floor);
    }
    if (holed) value += weights.holedRow;
  }
  return value;
}

export function appraiseGrid(grid: Grid, targetRows: number, weights: Weights): number {
  const heights = columnHeights(grid);
  const top = Math.max(...heights);
  const floor = floorOf(grid, heights);
  let value = surfaceValue(heights, weights) + buriedValue(grid, heights, floor, weights);
  for (let y = floor; y < top; y++) {
    let cells = 0;
    for (let x = 0; x < WIDTH; x++) if (grid[y][x]) cells++;
    if (cells === WIDTH) continue;
    const inTarget = y < floor + targetRows;
    value += cells * (inTarget ? weights.target : weights.spare);
    if (inTarget && cells === WIDTH - 1) value += weights.ready;
  }
  return value;
}
