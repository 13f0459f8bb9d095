// Finds a way to clear the bottom four rows at once. The pieces that fill them can always be put in an order in which each
// falls into its place, so it is enough to find their places.
import { bestBy, range, sum } from '../../../basics';
import { ALL_PLACEMENTS, I_PIECE, type Placement } from '../../cpu/placements';
import { CELLS_IN, FULL_ROW } from '../../cpu/stack';
import { WIDTH } from '../../field';
import { CELLS_PER_PIECE, type Cell, type Move } from '../../pieces';
import { LARGEST_CLEAR } from '../../rules';
import { skylineOf, type Rows } from '../position';

/** A piece at a height, with at least one cell in the four rows. */
interface Place {
  readonly placement: Placement;
  readonly bottom: number;
  /** How many of its cells lie above the four rows. */
  readonly above: number;
}

/** Those that stay inside the four rows come first, so that a solution is tidy. */
const PLACES: readonly Place[] = ALL_PLACEMENTS.flatMap((placement) =>
  range(LARGEST_CLEAR).map((bottom) => {
    const above = sum(placement.masks.slice(LARGEST_CLEAR - bottom).map((mask) => CELLS_IN[mask]));
    return { placement, bottom, above };
  }),
).sort((a, b) => a.above - b.above);

/** How many rows a place can reach. */
const REACH = 2 * LARGEST_CLEAR - 1;
/** A well at the side leaves the widest space for the other pieces. */
const WELLS = [9, 0, 8, 1, 7, 2, 6, 3, 5, 4];

function isFree(taken: Rows, { placement: { masks }, bottom }: Place): boolean {
  for (let y = 0; y < masks.length; y++) if (taken[bottom + y] & masks[y]) return false;
  return true;
}

const options = new Uint16Array(LARGEST_CLEAR * WIDTH);

/** The empty cell that the fewest of `places` fill. */
function hardestCell(taken: Rows, places: readonly Place[]): Cell {
  options.fill(0);
  for (const { placement, bottom } of places)
    for (let y = bottom; y < LARGEST_CLEAR && y - bottom < placement.masks.length; y++)
      for (let x = placement.column, mask = placement.masks[y - bottom] >> x; mask; x++, mask >>= 1)
        options[y * WIDTH + x] += mask & 1;
  let [column, row, fewest] = [0, 0, Infinity];
  for (let y = 0; y < LARGEST_CLEAR; y++)
    for (let x = 0; x < WIDTH; x++)
      if (!((taken[y] >> x) & 1) && options[y * WIDTH + x] < fewest)
        [column, row, fewest] = [x, y, options[y * WIDTH + x]];
  return [column, row];
}

const filling = (places: readonly Place[], [x, y]: Cell): Place[] =>
  places.filter(({ placement, bottom }) => ((placement.masks[y - bottom] ?? 0) >> x) & 1);

/** The cells that no piece may take: those of the stack, and the whole column of the well. */
function takenBy(rows: Rows, well: number): Rows {
  const heights = [...skylineOf(rows).heights];
  return range(REACH).map((y) => sum(heights.map((height, x) => (height > y || x === well ? 1 << x : 0))));
}

const lessAnI = (stock: readonly number[]): number[] => stock.with(I_PIECE, stock[I_PIECE] - 1);

class Search {
  private readonly failed = new Set<string>();

  constructor(public nodesLeft: number) {}

  /** `spare` is how many cells of the stock may end above the four rows. `stock` is changed and put back. */
  fill(taken: Rows, stock: number[], spare: number, earlier: readonly Place[]): Place[] | null {
    if (taken.slice(0, LARGEST_CLEAR).every((row) => row === FULL_ROW)) return [];
    const key = String.fromCharCode(...taken, ...stock);
    if (this.failed.has(key) || --this.nodesLeft < 0) return null;
    const places = earlier.filter(
      (place) => place.above <= spare && stock[place.placement.piece] > 0 && isFree(taken, place),
    );
    for (const place of filling(places, hardestCell(taken, places))) {
      const { placement, bottom, above } = place;
      const next = taken.map((row, y) => row | (placement.masks[y - bottom] ?? 0));
      stock[placement.piece]--;
      const rest = this.fill(next, stock, spare - above, places);
      stock[placement.piece]++;
      if (rest) return [place, ...rest];
    }
    this.failed.add(key);
    return null;
  }
}

/** Whether one piece has a cell straight above a cell of the other. */
const liesOver = (one: Place, other: Place): boolean =>
  one.placement.underside.some((under, x) => {
    const below = other.placement.underside[one.placement.column + x - other.placement.column] ?? Infinity;
    return one.bottom + under > other.bottom + below;
  });

/** The lowest piece first, of those that lie over no other. */
function inOrder(places: readonly Place[]): Move[] {
  if (places.length === 0) return [];
  const ready = places.filter((one) => !places.some((other) => liesOver(one, other)));
  const [first] = bestBy(ready, ({ bottom, placement }) => -WIDTH * bottom - placement.column);
  return [first.placement.move, ...inOrder(places.filter((place) => place !== first))];
}

/** The columns in which an I would still reach the floor. */
export const openColumns = (rows: Rows): number[] =>
  WELLS.filter((x) => rows.every((row) => !((row >> x) & 1)));

/** How many cells of the four rows are empty. */
export const cellsMissing = (rows: Rows): number =>
  sum(range(LARGEST_CLEAR).map((y) => WIDTH - CELLS_IN[rows[y] ?? 0]));

/**
 * The moves that clear the four rows, which must have no hole. There are none if it cannot be done, and the result is
 * null if `nodes` were too few to tell.
 */
export function fourRowLine(rows: Rows, stock: readonly number[], nodes: number): Move[] | null {
  const spare = CELLS_PER_PIECE * sum(stock) - cellsMissing(rows);
  if (stock[I_PIECE] === 0 || spare < 0) return [];
  const search = new Search(nodes);
  for (const well of openColumns(rows)) {
    const places = search.fill(takenBy(rows, well), lessAnI(stock), spare, PLACES);
    if (places) return [...inOrder(places), { piece: 'I', rotation: 1, column: well }];
  }
  return search.nodesLeft < 0 ? null : [];
}

/** A cell beside the likeliest well that no piece left can fill, if there is one. */
export function cellWithoutPiece(rows: Rows, stock: readonly number[]): Cell | undefined {
  const [taken, others] = [takenBy(rows, openColumns(rows)[0]), lessAnI(stock)];
  const places = PLACES.filter((place) => others[place.placement.piece] > 0 && isFree(taken, place));
  const cell = hardestCell(taken, places);
  return filling(places, cell).length === 0 ? cell : undefined;
}
