import { stateOf, type Match } from '../../core/match';
import { sum } from '../../core/numbers';
import { BOLD, PLAIN, type Style } from '../../screen/style';
import type { Window } from '../../screen/window';
import type { Wording } from '../../text/text';
import { xtetrisText as text } from '../text';
import { drawLargeNumber } from '../../ui/block-letters';
import type { Look } from '../../ui/theme';
import { PIECES, shapeOf, type Piece } from '../pieces';
import { soloMaximum } from '../report';
import { ATTACK_ROWS, piecesLeft, scoreBound, type State, type Stock } from '../rules';
import type { XTetris } from '../types';
import { drawTile, tileWidth, type Scale } from './tiles';

const LABEL_WIDTH = 5;
const SLOTS_PER_COLUMN = 4;

const slotWidth = (scale: Scale): number => LABEL_WIDTH + 4 * tileWidth(scale) + 1;

export const stockWidth = (scale: Scale): number => 2 * slotWidth(scale) + 4;
export const stockHeight = (scale: Scale): number => SLOTS_PER_COLUMN * (2 * scale + 1) + 1;

/** The seven shapes, each with its letter and its count. */
export function drawStock(
  panel: Window,
  stock: Stock,
  chosen: Piece | undefined,
  look: Look,
  scale: Scale,
): void {
  const inside = panel.box(text.stock, look.muted);
  const slot = (index: number): Window =>
    inside.sub((index % 2) * slotWidth(scale), (index >> 1) * (2 * scale + 1), slotWidth(scale), 2 * scale);

  PIECES.forEach((piece, index) => {
    const spent = stock[piece] === 0;
    const plain = spent ? look.muted : BOLD;
    slot(index).write(
      0,
      scale - 1,
      piece === chosen ? `►${piece} ` : ` ${piece}`,
      piece === chosen ? { ...look.accent, inverse: true } : plain,
    );
    slot(index).write(stock[piece] < 1000 ? 1 : 0, scale, String(stock[piece]), spent ? look.muted : PLAIN);
    for (const cell of shapeOf(piece, 0).cells) {
      drawTile(slot(index).sub(LABEL_WIDTH, 0), cell, spent ? 'spent' : 'piece', piece, { look, scale });
    }
  });
  slot(PIECES.length).write(1, scale - 1, text.piecesLeft, look.muted);
  slot(PIECES.length).write(1, scale, String(piecesLeft(stock)));
}

function drawRow(
  window: Window,
  y: number,
  label: Wording,
  values: readonly (number | string)[],
  style: Style,
): void {
  const width = values.length > 1 ? 9 : 0;
  window.write(0, y, label);
  window.right(y, values.map((value) => String(value).padStart(width)).join(''), style);
}

function drawClears(window: Window, { clears }: State): void {
  clears[0].forEach((_, size) =>
    drawRow(
      window,
      size,
      text.clearsOf(size + 1),
      clears.map((counts) => counts[size]),
      PLAIN,
    ),
  );
}

export function drawSoloScore(panel: Window, state: State, look: Look): void {
  const score = panel.sub(0, 0, panel.width, 9).box(text.score, look.muted);
  drawLargeNumber(score.sub(0, 1), state.scores[0], look.accent);
  drawRow(score, 5, text.reachable, [state.turn === null ? state.scores[0] : scoreBound(state)], BOLD);
  drawRow(score, 6, text.maximum, [soloMaximum(state.setup)], PLAIN);
  drawClears(panel.sub(0, 9, panel.width, 6).box(text.clears, look.muted), state);
}

export function drawResult(panel: Window, match: Match<XTetris>, look: Look): void {
  const state = stateOf(match);
  const inside = panel.box(text.result, look.muted);
  const table = inside.centered(inside.width, 9);
  drawClears(table.sub(0, 2), state);
  if (state.setup.mode === 'solo') {
    table.write(0, 0, text.clears, look.muted);
    drawRow(table, 8, text.score, [`${state.scores[0]} / ${soloMaximum(state.setup)}`], look.accent);
    return;
  }
  match.players.forEach(({ name }, seat) =>
    table.sub(table.width - 17 + 9 * seat, 0, 8, 1).right(0, name, BOLD),
  );
  drawRow(
    table,
    6,
    text.attacks,
    state.clears.map((counts) => sum(counts.slice(ATTACK_ROWS - 1))),
    PLAIN,
  );
  drawRow(table, 8, text.score, state.scores, look.accent);
}
