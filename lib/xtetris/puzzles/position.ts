// Puzzle positions: fields as row masks, on which the CPU's `Stack` and `Skyline` drop pieces, and their conversion to
// and from the rules' fields and states.
import { clamp, range, seededRandom, sum } from '../../basics';
import type { Cell, Goal, Puzzle } from '../../game';
import { ALL_PLACEMENTS } from '../cpu/placements';
import { CELLS_IN, FULL_ROW, Skyline, Stack } from '../cpu/stack';
import { EMPTY_FIELD, fill, INVERTED, WIDTH, type Field } from '../field';
import { parseMove } from '../move';
import { distinctRotations, perPiece, PIECES, shapeOf, type Move, type Piece } from '../pieces';
import { MOST_OF_EACH, play, start, type Setup, type State, type Stock } from '../rules';
import type { XTetris } from '../types';

/** The rows up to the highest that holds a cell, bottom first, each with a bit for every filled column. */
export type Rows = readonly number[];

/** The largest stock that a solo puzzle may have. The search keeps each count in four bits. */
export const MOST_PIECES = 15;

export const isPuzzlePosition = (rows: Rows, pieces: number): boolean =>
  pieces > 0 && pieces <= MOST_PIECES && !rows.includes(0) && !rows.includes(FULL_ROW);

export const PLACEMENTS_BY_PIECE = PIECES.map((_, piece) =>
  ALL_PLACEMENTS.filter((placement) => placement.piece === piece),
);

export const rowsOf = (field: Field): Rows => Stack.of(field).toRows();

const [stack, skyline] = [new Stack(), new Skyline()];

/** The column heights of `rows`. The next call overwrites the result. */
export const skylineOf = (rows: Rows): Skyline => skyline.trace(stack.load(rows));

export const cellsOf = (rows: Rows): Cell[] =>
  rows.flatMap((row, y) => range(WIDTH).flatMap((x): Cell[] => ((row >> x) & 1 ? [[x, y]] : [])));

/** The rows under columns of these heights, less those that would be full. */
export const rowsUnder = (heights: readonly number[]): Rows =>
  range(Math.max(...heights))
    .map((y) => sum(heights.map((height, x) => (height > y ? 1 << x : 0))))
    .filter((row) => row !== FULL_ROW);

/** The empty cells with a filled one somewhere above them. */
export const holesOf = (rows: Rows): Rows =>
  rows.map((row, y) => rows.slice(y).reduce((cover, above) => cover | above) & ~row);

/** The size of `holesOf`, fast enough for the search. */
export function countHoles(rows: Rows): number {
  let count = 0;
  for (let y = rows.length - 1, cover = 0; y >= 0; cover |= rows[y--]) count += CELLS_IN[cover & ~rows[y]];
  return count;
}

/** How untidy a field is: a weighted count of its runs of empty cells, overhangs and holes. */
export function roughness(rows: Rows): number {
  let edges = 0;
  for (let y = 0; y < rows.length; y++) {
    const empty = FULL_ROW ^ rows[y];
    edges += CELLS_IN[empty & ~(empty << 1)];
    if (y + 1 < rows.length) edges += 2 * CELLS_IN[empty & rows[y + 1]];
  }
  return edges + countHoles(rows);
}

export const stockOf = (pieces: readonly string[]): Stock =>
  perPiece((piece) => pieces.filter((each) => each === piece).length);

/** Solo with one field, versus with two. The first field is that of the player to move. */
export function setupAt(
  [field, opponentField]: readonly Field[],
  stock: Stock,
  scores?: readonly number[],
): Setup {
  return {
    mode: opponentField ? 'versus' : 'solo',
    pieces: clamp(Math.max(...Object.values(stock)), 1, MOST_OF_EACH),
    first: 0,
    position: {
      field,
      stock,
      ...(opponentField && { opponentField }),
      ...(scores?.some(Boolean) && { scores }),
    },
  };
}

/** A field without colours. Painting is slow, and nobody sees a draft of a puzzle. */
export const greyField = (rows: Rows): Field => fill(EMPTY_FIELD, cellsOf(rows), INVERTED);

export const draftState = (fields: readonly Rows[], stock: Stock, scores?: readonly number[]): State =>
  start(setupAt(fields.map(greyField), stock, scores));

export const puzzleOf = (
  fields: readonly Rows[],
  stock: Stock,
  goal: Goal,
  scores?: readonly number[],
): Puzzle<XTetris> => ({ setup: setupAt(fields.map(paint), stock, scores), moves: [], goal });

/** The puzzle's position, or the one after the moves `tried` in it. */
export const stateIn = (
  { setup, moves }: Pick<Puzzle<XTetris>, 'setup' | 'moves'>,
  tried: readonly Move[] = [],
): State => [...moves.map(parseMove), ...tried].reduce(play, start(setup));

/** One value for each seat, starting with the seat to move. */
export const moverFirst = <T>({ turn }: State, values: readonly T[]): readonly T[] =>
  turn === 1 ? values.toReversed() : values;

/** A cell that has no letter yet. */
const BARE = '?';

const neighbours = ([x, y]: Cell): Cell[] => [
  [x - 1, y],
  [x + 1, y],
  [x, y - 1],
  [x, y + 1],
];

interface Patch {
  readonly piece: Piece;
  readonly cells: readonly Cell[];
}

/** Every piece that could cover the cell, without those of its lower rows that an earlier clear may have removed. */
function patchesOver(field: Field, [x, y]: Cell): Patch[] {
  const isBare = ([column, row]: Cell): boolean => field[row]?.[column] === BARE;
  return PIECES.flatMap((piece) =>
    distinctRotations(piece).flatMap((rotation) => {
      const shape = shapeOf(piece, rotation).cells;
      return shape.flatMap(([anchorX, anchorY]) => {
        const whole = shape.map(([dx, dy]): Cell => [x + dx - anchorX, y + dy - anchorY]);
        if (whole.some(([column, row]) => row > y || column < 0 || column >= WIDTH)) return [];
        const cut = Math.max(...whole.filter((cell) => !isBare(cell)).map(([, row]) => row));
        return cut < y ? [{ piece, cells: whole.filter(([, row]) => row > cut) }] : [];
      });
    }),
  );
}

/** How natural a patch looks: larger is better, unless it touches the same colour or isolates an unpainted cell. */
function merit(field: Field, { piece, cells }: Patch): number {
  const painted = fill(field, cells, piece);
  const around = cells.flatMap(neighbours);
  const isBare = ([x, y]: Cell): boolean => painted[y]?.[x] === BARE;
  const stranded = around.filter((cell) => isBare(cell) && !neighbours(cell).some(isBare));
  const merges = around.some(([x, y]) => field[y]?.[x] === piece);
  return cells.length - stranded.length - (merges ? 2 : 0);
}

/**
 * Gives each cell the letter, and so the colour, of a piece that could have left it there. An ID stores no colours, so
 * the result depends on the shape alone.
 */
export function paint(rows: Rows): Field {
  const random = seededRandom(rows.reduce((seed, row) => (31 * seed + row) >>> 0, 0));
  let field = fill(EMPTY_FIELD, cellsOf(rows), BARE);
  for (const [x, y] of cellsOf(rows).toReversed()) {
    if (field[y][x] !== BARE) continue;
    const patches = patchesOver(field, [x, y]);
    const values = patches.map((patch) => merit(field, patch) + random());
    const patch = patches[values.indexOf(Math.max(...values))];
    field = fill(field, patch.cells, patch.piece);
  }
  return field;
}
