import { range } from '../../basics';
import type { BoardView } from '../../game';
import { BOLD, PLAIN, REST, type Window } from '../../terminal';
import { PIECES, shapeOf } from '../pieces';
import { piecesLeft, type Stock } from '../rules';
import { xtetrisText as text } from '../text';
import type { XTetris } from '../types';
import { listenToSlot } from './mouse';
import { drawTiles, tileAt, tileWidth, type Scale } from './tiles';

const LABEL_WIDTH = 5;
const SLOTS_PER_COLUMN = 4;

const slotWidth = (scale: Scale): number => LABEL_WIDTH + 4 * tileWidth(scale) + 1;

export const stockWidth = (scale: Scale): number => 2 * slotWidth(scale) + 4;
export const stockHeight = (scale: Scale): number => SLOTS_PER_COLUMN * (2 * scale + 1) + 1;

/** The seven shapes, each with its letter and its count. */
export function drawStock(panel: Window, stock: Stock, view: BoardView<XTetris>, scale: Scale): void {
  const { look, aim } = view;
  const heights = range(SLOTS_PER_COLUMN).map(() => 2 * scale);
  const rows = panel.box(text.stock, look.muted).rows(heights, 1);
  const slots = rows.flatMap((row) => row.columns([REST, REST]));

  PIECES.forEach((piece, index) => {
    const [label, picture] = slots[index].columns([LABEL_WIDTH, REST]);
    const spent = stock[piece] === 0;
    if (piece === aim?.move.piece) label.write(0, scale - 1, `►${piece} `, { ...look.accent, inverse: true });
    else label.write(1, scale - 1, piece, spent ? look.muted : BOLD);
    label.write(stock[piece] < 1000 ? 1 : 0, scale, String(stock[piece]), spent ? look.muted : PLAIN);
    const places = shapeOf(piece, 0).cells.map((cell) => tileAt(picture, cell, scale));
    drawTiles(places, spent ? 'spent' : 'piece', piece, look);
    if (!spent) listenToSlot(slots[index], piece, view);
  });
  slots[PIECES.length].write(1, scale - 1, text.piecesLeft, look.muted);
  slots[PIECES.length].write(1, scale, String(piecesLeft(stock)));
}
