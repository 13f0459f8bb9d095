import { clamp, range, Refusal, wrapAround } from '../basics';
import type { Controls } from '../game';
import { isDigit, keysText, onKey, type KeyCommand } from '../terminal';
import { WIDTH } from './field';
import { PIECES, ROTATIONS, shapeOf, type Move, type Piece } from './pieces';
import type { Stock } from './rules';
import { xtetrisText as text } from './text';
import type { XTetris } from './types';

const FIRST_CURSOR: Move = { piece: 'I', rotation: 0, column: 3 };

const commandOf = (piece: Piece): KeyCommand => `xtetris.${piece}`;

const widthOf = ({ piece, rotation }: Move): number => shapeOf(piece, rotation).width;

/** Puts the leftmost cell in `column`, or as near as fits. */
const place = (cursor: Move, column: number): Move => ({
  ...cursor,
  column: clamp(column, 0, WIDTH - widthOf(cursor)),
});

/** Changes the piece or its rotation, keeping it centred. With `trunc`, turning back restores the column. */
function reshape(cursor: Move, piece: Piece, rotation: number): Move {
  const changed = { ...cursor, piece, rotation: wrapAround(rotation, ROTATIONS) };
  return place(changed, cursor.column + Math.trunc((widthOf(cursor) - widthOf(changed)) / 2));
}

export const turn = (cursor: Move, quarters: number): Move =>
  reshape(cursor, cursor.piece, cursor.rotation + quarters);

/** Puts the middle of the piece in `column`, or as near as fits. */
export const centre = (cursor: Move, column: number): Move =>
  place(cursor, column - ((widthOf(cursor) - 1) >> 1));

export const choose = (cursor: Move, piece: Piece): Move => reshape(cursor, piece, 0);

function cycle(cursor: Move, stock: Stock, direction: number): Move {
  const from = PIECES.indexOf(cursor.piece);
  const inTurn = range(PIECES.length - 1).map(
    (step) => PIECES[wrapAround(from + direction * (step + 1), PIECES.length)],
  );
  const next = inTurn.find((piece) => stock[piece] > 0);
  return next ? choose(cursor, next) : cursor;
}

const STEERING: Partial<Record<KeyCommand, (cursor: Move, stock: Stock) => Move>> = {
  left: (cursor) => place(cursor, cursor.column - 1),
  right: (cursor) => place(cursor, cursor.column + 1),
  first: (cursor) => place(cursor, 0),
  last: (cursor) => place(cursor, WIDTH),
  up: (cursor) => turn(cursor, 1),
  down: (cursor) => turn(cursor, -1),
  next: (cursor, stock) => cycle(cursor, stock, 1),
  previous: (cursor, stock) => cycle(cursor, stock, -1),
};

export const controls: Controls<XTetris> = {
  commands: Object.fromEntries(
    PIECES.map((piece) => [commandOf(piece), { key: piece.toLowerCase(), meaning: text.pieceKey(piece) }]),
  ),

  settle: ({ stock }, cursor = FIRST_CURSOR) => (stock[cursor.piece] > 0 ? cursor : cycle(cursor, stock, 1)),

  steer({ stock }, cursor, { key, command }, repeated) {
    if (isDigit(key)) return place(cursor, wrapAround(Number(key) - 1, WIDTH));
    const piece = PIECES.find((candidate) => commandOf(candidate) === command);
    if (!piece) return (command && STEERING[command]?.(cursor, stock)) ?? null;
    if (stock[piece] === 0) throw new Refusal(text.pieceSpent(piece));
    return repeated && piece === cursor.piece ? turn(cursor, 1) : choose(cursor, piece);
  },

  keys: () => [
    onKey('right left 1-0', keysText.move),
    onKey('first last', keysText.toTheWalls, undefined, false),
    onKey('up down', keysText.rotate),
    onKey('next previous', text.piece),
    onKey(PIECES.map(commandOf).join(' '), text.choosePiece, undefined, false),
    onKey('drop', keysText.commands.drop),
  ],
};
