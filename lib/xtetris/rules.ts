import { range, Refusal, sum } from '../basics';
import { opponent, sessionText, type Seat } from '../game';
import {
  completedRows,
  EMPTY,
  EMPTY_FIELD,
  fill,
  filledCells,
  invertBottom,
  landing,
  overflows,
  PLACEMENTS,
  removeFullRows,
  WIDTH,
} from './field';
import type { Field } from './field';
import { CELLS_PER_PIECE, perPiece, PIECES, shapeOf, type Cell, type Move, type Piece } from './pieces';
import { xtetrisText as text } from './text';

export const MODES = ['solo', 'versus'] as const;
export type Mode = (typeof MODES)[number];

/** Points by the number of rows that one piece completes. */
export const POINTS = [0, 1, 3, 6, 12] as const;
/** The most rows that one piece can complete. Only an I does. */
export const LARGEST_CLEAR = 4;
/** The smallest clear that inverts the opponent's field. */
export const ATTACK_ROWS = 3;

/** The most pieces of each kind that a player may have. */
export const MOST_OF_EACH = 999;

export interface Setup {
  readonly mode: Mode;
  /** How many pieces of each kind there are for each player. */
  readonly pieces: number;
  readonly first: Seat;
  readonly position?: StartPosition;
}

/** Where a puzzle or a lesson starts, instead of empty fields and an even stock. */
export interface StartPosition {
  readonly field: Field;
  readonly opponentField?: Field;
  readonly stock: Stock;
  readonly scores?: readonly number[];
  /** In a daily game, the moves that reach par. They are stored because a later CPU might not find them. */
  readonly parLine?: readonly string[];
}

export type Stock = Readonly<Record<Piece, number>>;

/** `stuck`: no piece in stock fits on the loser's field. */
export type Ending = 'stock' | 'overflow' | 'stuck';

/** What one move did. */
export interface Drop {
  readonly seat: Seat;
  readonly move: Move;
  /** Where the piece landed, before any row was removed. */
  readonly cells: readonly Cell[];
  readonly completed: readonly number[];
  /** How many of the opponent's rows it inverted. */
  readonly inverted: number;
}

export interface State {
  readonly setup: Setup;
  readonly fields: readonly Field[];
  readonly scores: readonly number[];
  /** For each player, how many clears of 1, 2, 3 and 4 rows. */
  readonly clears: readonly (readonly number[])[];
  readonly stock: Stock;
  /** For each player, the letters of the pieces that they have taken, in order. */
  readonly taken: readonly string[];
  readonly turn: Seat | null;
  readonly winner: Seat | null;
  readonly ending: Ending | null;
  readonly last: Drop | null;
}

export const seatCount = ({ mode }: Setup): number => (mode === 'solo' ? 1 : 2);

export function start(setup: Setup): State {
  const { position } = setup;
  const seats = range(seatCount(setup));
  return {
    setup,
    fields: seats.map((seat) => (seat === 0 ? position?.field : position?.opponentField) ?? EMPTY_FIELD),
    scores: seats.map((seat) => position?.scores?.[seat] ?? 0),
    clears: seats.map(() => [0, 0, 0, 0]),
    stock: position?.stock ?? perPiece(() => setup.pieces * seats.length),
    taken: seats.map(() => ''),
    turn: setup.first,
    winner: null,
    ending: null,
    last: null,
  };
}

export const piecesLeft = (stock: Stock): number => sum(Object.values(stock));

/** The kinds of piece that have not run out. */
export const kindsIn = (stock: Stock): Piece[] => PIECES.filter((piece) => stock[piece] > 0);

/** The stock as a list in the order of PIECES, which is how the searches index it. */
export const pieceCounts = (stock: Stock): number[] => PIECES.map((piece) => stock[piece]);

export function mover({ turn }: State): Seat {
  if (turn === null) throw new Error('The game is over.');
  return turn;
}

export const leadOf = ({ scores }: State, seat: Seat): number => scores[seat] - scores[opponent(seat)];

const fits = (field: Field, stock: Stock, move: Move): boolean =>
  stock[move.piece] > 0 && !overflows(landing(field, move));

export const fittingMoves = ({ fields, stock, turn }: State): Move[] =>
  turn === null ? [] : PLACEMENTS.filter((move) => fits(fields[turn], stock, move));

/** What `move` would do on the field of `seat`. The ghost piece and the move itself both come from here. */
export function preview({ fields, setup }: State, seat: Seat, move: Move): Drop {
  const cells = landing(fields[seat], move);
  const completed = overflows(cells) ? [] : completedRows(fill(fields[seat], cells, move.piece), cells);
  const attacks = setup.mode === 'versus' && completed.length >= ATTACK_ROWS;
  return { seat, move, cells, completed, inverted: attacks ? completed.length : 0 };
}

/** The most rows that one of `pieces` could complete on the field of `seat`. */
export function mostRowsWith(state: State, seat: Seat, pieces: readonly Piece[]): number {
  const moves = PLACEMENTS.filter(({ piece }) => pieces.includes(piece));
  return Math.max(0, ...moves.map((move) => preview(state, seat, move).completed.length));
}

export function play(state: State, move: Move): State {
  const { turn: seat, stock } = state;
  const lastColumn = WIDTH - shapeOf(move.piece, move.rotation).width;
  if (seat === null) throw new Refusal(sessionText.gameOver);
  if (stock[move.piece] === 0) throw new Refusal(text.pieceSpent(move.piece));
  if (move.column < 0 || move.column > lastColumn) throw new Refusal(text.sticksOut(lastColumn + 1));

  const drop = preview(state, seat, move);
  if (overflows(drop.cells)) return lose({ ...state, last: drop }, seat, 'overflow');
  return passTurn(settle(state, drop), seat);
}

function settle(state: State, drop: Drop): State {
  const { seat, move, cells, completed, inverted } = drop;
  const rows = completed.length;
  const clears = state.clears[seat].map((count, index) => (index + 1 === rows ? count + 1 : count));
  return {
    ...state,
    fields: state.fields.map((field, owner) =>
      owner === seat ? removeFullRows(fill(field, cells, move.piece)) : invertBottom(field, inverted),
    ),
    scores: state.scores.with(seat, state.scores[seat] + POINTS[rows]),
    clears: state.clears.with(seat, clears),
    stock: { ...state.stock, [move.piece]: state.stock[move.piece] - 1 },
    taken: state.taken.with(seat, state.taken[seat] + move.piece),
    last: drop,
  };
}

function passTurn(state: State, seat: Seat): State {
  if (piecesLeft(state.stock) === 0) return { ...state, turn: null, winner: leader(state), ending: 'stock' };
  const turn = state.setup.mode === 'solo' ? seat : opponent(seat);
  const canMove = PLACEMENTS.some((move) => fits(state.fields[turn], state.stock, move));
  return canMove ? { ...state, turn } : lose(state, turn, 'stuck');
}

function lose(state: State, loser: Seat, ending: Ending): State {
  return { ...state, turn: null, winner: state.setup.mode === 'solo' ? null : opponent(loser), ending };
}

function leader({ setup, scores: [first, second] }: State): Seat | null {
  if (setup.mode === 'solo' || first === second) return null;
  return first > second ? 0 : 1;
}

/** What each piece looks like in a mirror. */
export const MIRRORED: Readonly<Record<Piece, Piece>> = {
  I: 'I',
  O: 'O',
  T: 'T',
  S: 'Z',
  Z: 'S',
  J: 'L',
  L: 'J',
};

/**
 * The filled cells, the mover's first, and how many more of each piece there are than of the scarcest. The scores and the
 * size of the stock are left out, since the same moves in a longer game would get nearly the same advice.
 */
export function positionKey({ fields, stock, turn }: State): string {
  const fewest = Math.min(...pieceCounts(stock));
  const rows = (turn === 1 ? fields.toReversed() : fields)
    .flat()
    .map((row) => [...row].map((cell) => Number(cell !== EMPTY)));
  const plain = [...PIECES.map((piece) => stock[piece] - fewest), ...rows.map((row) => row.join(''))];
  const mirrored = [
    ...PIECES.map((piece) => stock[MIRRORED[piece]] - fewest),
    ...rows.map((row) => row.toReversed().join('')),
  ];
  return [plain.join(), mirrored.join()].sort()[0];
}

/** The most points that clearing `rows` rows can score. Each four-row clear needs one of `iPieces`. */
export function bestPoints(rows: number, iPieces = rows): number {
  const fours = Math.min(iPieces, rows >> 2);
  const rest = rows - 4 * fours;
  return fours * POINTS[4] + Math.floor(rest / 3) * POINTS[3] + POINTS[rest % 3];
}

/** In solo, how many rows the cells on the field and in the stock add up to. It may be a fraction. */
export const rowsLeft = ({ fields, stock }: State): number =>
  (filledCells(fields[0]) + CELLS_PER_PIECE * piecesLeft(stock)) / WIDTH;

/** The solo score if every cell on the field and in stock went into the largest clears possible. */
export const scoreBound = (state: State): number => state.scores[0] + bestPoints(Math.floor(rowsLeft(state)));
