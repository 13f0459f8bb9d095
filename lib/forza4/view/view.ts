import { join, present, range, type Wording } from '../../basics';
import { describeKind, drawMoveList, isCpu, stateOf } from '../../game';
import type { BoardView, Explanation, Match, Panels, Pointer, Seat } from '../../game';
import { BOLD, PLAIN, REST, type Look, type Size, type Style, type Window } from '../../terminal';
import { prospect } from '../coach/judge';
import { cellName } from '../coach/text';
import { BOARDS, colorOf, colorOfMove, isOpen, lastCell, type Cell, type Column, type State } from '../rules';
import { forza4Text as text } from '../text';
import type { Forza4 } from '../types';
import { GridView, SCALES } from './board';
import { discInk, discShape, discSymbol, drawDisc } from './disc';
import { LABEL_ROWS, layOut } from './layout';

/** The width of a player's clock, with the space before it. */
const CLOCK_WIDTH = 8;
const SIGNS = { win: '+', draw: '=', loss: '-' };

/** The milliseconds of each frame of a falling disc: one frame for each row, shorter as it gathers speed. */
export function animation(match: Match<Forza4>): number[] {
  const state = stateOf(match);
  const [, row] = lastCell(state) ?? [0, 0];
  return range(BOARDS[state.board].height - 1 - row).map((frame) => Math.round(65 / Math.sqrt(frame + 1)));
}

export function draw(window: Window, view: BoardView<Forza4>): Panels {
  const { match, look, frame, pointer } = view;
  // While the disc falls, the board still shows the position before it.
  const shown = frame === undefined ? match : { ...match, played: match.played - 1 };
  const state = stateOf(shown);
  const { scale, grid, players, lower, whole } = layOut(window, state, view.panelRows);

  const board = new GridView(grid, state, look, scale).draw();
  const { explanation, review } = view;
  if (explanation || review) board.coordinates(!review || match.goal !== undefined);
  if (frame === undefined) {
    if (explanation) drawExplanation(board, state, explanation);
    // The aimed disc shrinks to one row if the labels need the others.
    const lane = board.above(0).height;
    const handRows = lane - (view.advice ? LABEL_ROWS : 0) >= scale.height ? scale.height : 1;
    drawLabels(board, view, lane > LABEL_ROWS && scale.width >= 5);
    drawAim(board, view, handRows);
  } else {
    const row = BOARDS[state.board].height - 1 - frame;
    board.disc([match.moves[shown.played], row], colorOfMove(shown.played));
  }
  if (pointer) state.columns.forEach((_, column) => listen(board.column(column, 1), column, pointer));

  drawPlayers(players, state, view);
  drawMoveList(lower, shown, look, (index) => `${discSymbol(colorOfMove(index))} ${state.moves[index] + 1}`);
  return { lower, whole };
}

export function drawThumbnail(window: Window, match: Match<Forza4>, look: Look): Window {
  const state = stateOf(match);
  const fits = ({ width, height }: Size): boolean => width <= window.width && height <= window.height;
  const scale = SCALES.find((one) => fits(GridView.size(state, one))) ?? SCALES[SCALES.length - 1];
  const { width, height } = GridView.size(state, scale);
  const area = window.centered(width, height);
  new GridView(area, state, look, scale).draw();
  return area;
}

function listen(area: Window, column: Column, pointer: Pointer<Forza4>): void {
  area.onMouse((action) => (action === 'click' ? pointer.drop(column, true) : pointer.aim(column)));
}

/** A continuation of over `whole` discs would hide the board, so it is cut to `start`. */
const GHOSTS = { whole: 11, start: 3 };

function drawExplanation(board: GridView, state: State, explanation: Explanation<Forza4>): void {
  const { cells, lines = [], continuation } = explanation;
  // The four that ended the game has its own marks.
  if (state.winner === null) for (const four of lines) board.four(four);
  for (const cell of cells) board.mark(cell);
  const heights = state.columns.map(({ length }) => length);
  // Numbered discs would cover the names of marked cells, so there only the first move is shown, under its own name.
  const isMarked = cells.length + lines.length > 0;
  continuation
    .slice(0, isMarked ? 1 : continuation.length > GHOSTS.whole ? GHOSTS.start : undefined)
    .forEach((column, index) => {
      const cell: Cell = [column, heights[column]++];
      board.labelled(
        cell,
        colorOfMove(state.moves.length + index),
        isMarked ? cellName(cell) : String(index + 1),
      );
    });
}

/** Labels the columns: in a hint with the result of each, and in a review with an arrow on the best. Without room for words, a result is such as `+16`. */
function drawLabels(
  board: GridView,
  { match, look, advice, review }: BoardView<Forza4>,
  hasRoom: boolean,
): void {
  const label = (column: Column, lines: readonly Wording[], style: Style): void => {
    const [area] = board.column(column).rows([lines.length]);
    lines.forEach((line, y) => area.row(y).fill(style).center(0, line, style));
  };
  advice?.scores.forEach((score, column) => {
    if (score === null) return;
    const outlook = prospect(score, match.played);
    const tone = { win: look.good, draw: PLAIN, loss: look.bad }[outlook.result];
    // The bare number: "in 16" would fill the column and run into its neighbour.
    const distance = outlook.result !== 'draw' && String(outlook.moves);
    const isBest = score === advice.scores[advice.move];
    const lines = hasRoom
      ? present<Wording>(text.result(outlook.result), distance)
      : [SIGNS[outlook.result] + (distance || '')];
    label(column, lines, { ...tone, inverse: isBest });
  });
  for (const column of review?.better ?? []) {
    const lane = board.above(column);
    // In the drill the arrows show the right moves, which need not be the best.
    if (!match.goal && lane.measure(text.best) <= lane.width)
      lane.center(lane.height - 2, text.best, look.good);
    lane.center(lane.height - 1, '▼', look.good);
  }
}

function drawAim(board: GridView, { match, look, aim, explanation }: BoardView<Forza4>, rows: number): void {
  if (!aim) return;
  const state = stateOf(match);
  const color = colorOf(state, aim.seat);
  const [, hand] = board.above(aim.move).rows([REST, rows]);
  drawDisc(hand, discShape(color), discInk(look, color), look);
  if (look.ghost && isOpen(state, aim.move) && !explanation?.continuation.includes(aim.move))
    board.ghost([aim.move, state.columns[aim.move].length], color);
}

function drawPlayers(panel: Window, state: State, { match, look, clocks }: BoardView<Forza4>): void {
  const entries = panel.isNarrow
    ? panel.columns([REST, REST], 2)
    : panel.box(text.players, look.muted).rows([2, 2], 1);
  match.players.forEach((player, index) => {
    const seat = index as Seat;
    const color = colorOf(state, seat);
    const active = (state.turn ?? state.winner) === seat;
    const level = isCpu(player) && !match.goal && describeKind(player);
    const [arrow, symbol, words] = entries[seat].columns(panel.isNarrow ? [1, 2, REST] : [2, 2, REST]);
    arrow.write(0, 0, active ? '►' : '', look.accent);
    symbol.write(0, 0, discSymbol(color), { fg: discInk(look, color), bold: true });
    const clockWidth = clocks ? (panel.isNarrow ? words.measure([clocks[seat]]) + 1 : CLOCK_WIDTH) : 0;
    const [name, clock] = words.columns([REST, clockWidth]);
    name.write(0, 0, player.name, active ? BOLD : PLAIN);
    if (clocks) clock.right(0, [clocks[seat]]);
    const after = name.measure(player.name) + 1;
    if (!panel.isNarrow)
      words.write(0, 1, join(present<Wording>(text.color(color), level), ', '), look.muted);
    else if (level && after + name.measure(level) <= name.width) name.write(after, 0, level, look.muted);
  });
}
