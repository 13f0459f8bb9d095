import { clamp, range } from '../../basics';
import { isAmong, type BoardView } from '../../game';
import { BOLD, PLAIN, REST, type Window } from '../../terminal';
import { CELLS_PER_PIECE, PIECES, shapeOf, type Piece } from '../pieces';
import { piecesLeft, type Stock } from '../rules';
import { xtetrisText as text } from '../text';
import type { XTetris } from '../types';
import { listenToSlot } from './mouse';
import { colorIn } from '../colors';
import { drawTiles, tileAt, tileHeight, type Scale } from './tiles';

const LABEL_WIDTH = 5;
const SLOTS_PER_COLUMN = 4;

const slotWidth = (scale: Scale): number => LABEL_WIDTH + 4 * scale + 1;

export const stockWidth = (scale: Scale): number => 2 * slotWidth(scale) + 4;
export const stockHeight = (scale: Scale): number => SLOTS_PER_COLUMN * (2 * tileHeight(scale) + 1) + 1;

/** The seven shapes, each with its letter and its count. */
export function drawStock(panel: Window, stock: Stock, view: BoardView<XTetris>, scale: Scale): void {
  const { look, aim } = view;
  const lower = tileHeight(scale);
  const heights = range(SLOTS_PER_COLUMN).map(() => 2 * lower);
  const rows = panel.box(text.stock, look.muted).rows(heights, 1);
  const slots = rows.flatMap((row) => row.columns([REST, REST]));

  PIECES.forEach((piece, index) => {
    const [label, picture] = slots[index].columns([LABEL_WIDTH, REST]);
    const spent = stock[piece] === 0;
    if (piece === aim?.move.piece) label.write(0, lower - 1, `►${piece} `, { ...look.accent, inverse: true });
    else label.write(1, lower - 1, piece, spent ? look.muted : BOLD);
    label.write(stock[piece] < 1000 ? 1 : 0, lower, String(stock[piece]), spent ? look.muted : PLAIN);
    const places = shapeOf(piece, 0).cells.map((cell) => tileAt(picture, cell, scale));
    drawTiles(places, spent ? 'spent' : 'piece', piece, look);
    if (!spent) listenToSlot(slots[index], piece, view);
  });
  slots[PIECES.length].write(1, lower - 1, text.piecesLeft, look.muted);
  slots[PIECES.length].write(1, lower, String(piecesLeft(stock)));
}

export const SMALL_SLOT_WIDTH = 6;

/** A piece in one row of half blocks. */
function miniature(piece: Piece): string {
  const { cells, width } = shapeOf(piece, 0);
  const has = (x: number, y: number): number => Number(isAmong(cells, [x, y]));
  return range(width)
    .map((x) => ' ▄▀█'[has(x, 0) + 2 * has(x, 1)])
    .join('');
}

/** The stock on a narrow screen: a column beside the fields, or a strip under them. The shapes show if there is room. */
export function drawSmallStock(area: Window, stock: Stock, view: BoardView<XTetris>): void {
  const { look, aim } = view;
  const all = (size: number): number[] => PIECES.map(() => size);
  const slots =
    area.width > area.height * SMALL_SLOT_WIDTH
      ? area.columns(all(REST))
      : area.rows(all(clamp(Math.floor(area.height / PIECES.length), 1, 3)));
  PIECES.forEach((piece, index) => {
    const [slot, spent, isAimed] = [slots[index], stock[piece] === 0, piece === aim?.move.piece];
    const hasShape = slot.height > 1 && !slot.locale.ascii;
    const color = spent ? look.muted : { fg: colorIn(look, piece) };
    if (hasShape) slot.write(Number(slot.width > CELLS_PER_PIECE), 0, miniature(piece), color);
    const count = `${stock[piece] < 100 && slot.width >= SMALL_SLOT_WIDTH ? ' ' : ''}${stock[piece]}`;
    slot.write(0, Number(hasShape), [
      isAimed ? [`►${piece}`, { ...look.accent, inverse: true }] : [` ${piece}`, { ...color, bold: !spent }],
      [count, spent ? look.muted : PLAIN],
    ]);
    if (!spent) listenToSlot(slot, piece, view);
  });
}
