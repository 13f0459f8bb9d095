import { range, Refusal } from '../basics';
import { opponent, sessionText, type Cell, type Seat } from '../game';
import { forza4Text as text } from './text';

export const BOARDS = { '6x7': { width: 6, height: 7 }, '7x6': { width: 7, height: 6 } } as const;
export type BoardName = keyof typeof BOARDS;
export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];

/** The grid that a flag names, or the original's. */
export const boardNamed = (flag?: string): BoardName => BOARD_NAMES.find((name) => name === flag) ?? '6x7';

export const GREEN = 1;
export const YELLOW = 2;
export type Color = typeof GREEN | typeof YELLOW;

/** Counted from 0 at the left. */
export type Column = number;
export type { Cell };
export type Direction = 'vertical' | 'horizontal' | 'diagonal';

export interface Line {
  readonly direction: Direction;
  readonly cells: readonly Cell[];
}

export interface Setup {
  readonly board: BoardName;
  /** Who has green, and so starts. */
  readonly first: Seat;
}

export interface State extends Setup {
  /** Each column's discs, bottom first. */
  readonly columns: readonly (readonly Color[])[];
  readonly moves: readonly Column[];
  readonly turn: Seat | null;
  readonly winner: Seat | null;
  readonly lines: readonly Line[];
}

export const LINE_LENGTH = 4;
export const AXES: readonly (readonly [Direction, number, number])[] = [
  ['vertical', 0, 1],
  ['horizontal', 1, 0],
  ['diagonal', 1, 1],
  ['diagonal', 1, -1],
];

function listLines(board: BoardName): Line[] {
  const { width, height } = BOARDS[board];
  const linesFrom = (x: number, y: number): Line[] =>
    AXES.map(([direction, dx, dy]) => ({
      direction,
      cells: range(LINE_LENGTH).map((n) => [x + n * dx, y + n * dy]),
    }));
  return range(width * height)
    .flatMap((n) => linesFrom(n % width, Math.floor(n / width)))
    .filter(({ cells }) => cells.every(([x, y]) => x < width && y >= 0 && y < height));
}

const listed: Partial<Record<BoardName, Line[]>> = {};

/** Every line of four cells on a grid. Each call returns the same objects, so they can be compared with `===`. */
export const allLines = (board: BoardName): readonly Line[] => (listed[board] ??= listLines(board));

/**
 * Who gets a row's cell once all the other columns are full: 0 for green, 1 for yellow. The grid has 42 cells, so yellow
 * plays the last: the top row and every second one below it are yellow's. Those are even on 7x6, and odd on 6x7.
 */
export const ownerOfRow = (board: BoardName, row: number): number =>
  ((BOARDS[board].width - 1) * BOARDS[board].height + row) % 2;

export function start({ board, first }: Setup): State {
  const columns = range(BOARDS[board].width).map(() => []);
  return { board, first, columns, moves: [], turn: first, winner: null, lines: [] };
}

export const colorOf = ({ first }: Setup, seat: Seat): Color => (seat === first ? GREEN : YELLOW);

export const colorOfMove = (index: number): Color => (index % 2 === 0 ? GREEN : YELLOW);

export const isOpen = (state: State, column: Column): boolean =>
  state.columns[column].length < BOARDS[state.board].height;

export const openColumns = (state: State): Column[] =>
  range(state.columns.length).filter((column) => isOpen(state, column));

export function lastCell({ moves, columns }: State): Cell | null {
  const column = moves.at(-1);
  return column === undefined ? null : [column, columns[column].length - 1];
}

export const winningCells = ({ lines }: State): Cell[] => [
  ...new Map(lines.flatMap(({ cells }) => cells).map((cell) => [String(cell), cell])).values(),
];

function linesThrough(columns: State['columns'], [x, y]: Cell): Line[] {
  const color = columns[x][y];
  const run = (dx: number, dy: number): Cell[] => {
    const cells: Cell[] = [];
    for (let n = 1; columns[x + n * dx]?.[y + n * dy] === color; n++) cells.push([x + n * dx, y + n * dy]);
    return cells;
  };
  return AXES.map(([direction, dx, dy]): Line => ({
    direction,
    cells: [...run(-dx, -dy).reverse(), [x, y], ...run(dx, dy)],
  })).filter(({ cells }) => cells.length >= LINE_LENGTH);
}

export function play(state: State, column: Column): State {
  const { width, height } = BOARDS[state.board];
  if (state.turn === null) throw new Refusal(sessionText.gameOver);
  if (!(column in state.columns)) throw new Refusal(text.noSuchColumn(column + 1, width));
  if (!isOpen(state, column)) throw new Refusal(text.columnFull(column + 1));

  const stack = state.columns[column];
  const columns = state.columns.with(column, [...stack, colorOf(state, state.turn)]);
  const moves = [...state.moves, column];
  const lines = linesThrough(columns, [column, stack.length]);
  const won = lines.length > 0;
  const turn = won || moves.length === width * height ? null : opponent(state.turn);
  return { ...state, columns, moves, lines, turn, winner: won ? state.turn : null };
}

/** Green always starts, so the discs also tell who is to move. */
export function positionKey({ board, columns }: State): string {
  const stacks = columns.map((discs) => discs.join(''));
  return `${board} ${[stacks.join(), stacks.toReversed().join()].sort()[0]}`;
}

export function parseMove(input: string): Column {
  if (!/^\d{1,6}$/.test(input)) throw new Refusal(text.notAColumn(input));
  return Number(input) - 1;
}

export const formatMove = (column: Column): string => String(column + 1);

/** The position after a game written as column digits, such as `4453`. */
export const playDigits = (board: BoardName, digits: string): State =>
  [...digits].map(parseMove).reduce(play, start({ board, first: 0 }));
