import { clamp, range, wrapAround } from '../core/numbers';
import { Refusal } from '../core/refusal';
import { keysText } from '../text/keys';
import { xtetrisText as text } from './text';
import type { Controls } from '../ui/game';
import { keyLabel } from '../ui/keymap';
import { WIDTH } from './field';
import type { Move } from './move';
import { isPiece, PIECES, ROTATIONS, shapeOf, type Piece } from './pieces';
import type { Stock } from './rules';
import type { XTetris } from './types';

const FIRST_CURSOR: Move = { piece: 'I', rotation: 0, column: 3 };

const widthOf = ({ piece, rotation }: Move): number => shapeOf(piece, rotation).width;

const shift = (cursor: Move, columns: number): Move => ({
  ...cursor,
  column: clamp(cursor.column + columns, 0, WIDTH - widthOf(cursor)),
});

/** Changes the shape about its middle. Rounding towards zero lets the opposite change undo it. */
function reshape(cursor: Move, piece: Piece, rotation: number): Move {
  const changed = { ...cursor, piece, rotation: wrapAround(rotation, ROTATIONS) };
  return shift(changed, Math.trunc((widthOf(cursor) - widthOf(changed)) / 2));
}

const choose = (cursor: Move, piece: Piece): Move =>
  piece === cursor.piece ? cursor : reshape(cursor, piece, 0);

function cycle(cursor: Move, stock: Stock, direction: number): Move {
  const from = PIECES.indexOf(cursor.piece);
  const inTurn = range(PIECES.length).map(
    (step) => PIECES[wrapAround(from + direction * (step + 1), PIECES.length)],
  );
  return choose(cursor, inTurn.find((piece) => stock[piece] > 0) ?? cursor.piece);
}

export const controls: Controls<XTetris> = {
  settle: ({ stock }, cursor = FIRST_CURSOR) => (stock[cursor.piece] > 0 ? cursor : cycle(cursor, stock, 1)),

  steer({ stock }, cursor, { key, command }) {
    if (command === 'left' || command === 'right') return shift(cursor, command === 'left' ? -1 : 1);
    if (command === 'up' || command === 'down') {
      return reshape(cursor, cursor.piece, cursor.rotation + (command === 'up' ? 1 : -1));
    }
    if (key === 'tab' || key === 'shift-tab') return cycle(cursor, stock, key === 'tab' ? 1 : -1);
    const letter = key.toUpperCase();
    if (command || !isPiece(letter)) return null;
    if (stock[letter] === 0) throw new Refusal(text.pieceSpent(letter));
    return choose(cursor, letter);
  },

  hints: () => [
    ['←→', keysText.move],
    ['↑↓', keysText.rotate],
    ['Tab', keysText.piece],
    [keyLabel('enter'), keysText.commands.drop],
  ],

  manual: (row) => [
    row('up'),
    row('down'),
    [PIECES.join(' '), keysText.choosePiece],
    ['Tab Shift-Tab', keysText.nextPiece],
  ],
};
