import { join, present, range, type Wording } from '../../basics';
import { describeKind, drawMoveList, isCpu, stateOf } from '../../game';
import type { BoardView, Explanation, Match, Panels, Pointer, Seat } from '../../game';
import { BOLD, PLAIN, REST, type Look, type Size, type Style, type Window } from '../../terminal';
import { prospect } from '../coach/judge';
import { BOARDS, colorOf, colorOfMove, isOpen, lastCell, type Column, type State } from '../rules';
import { forza4Text as text } from '../text';
import type { Forza4 } from '../types';
import { GridView } from './board';
import { discInk, discShape, discSymbol, drawDisc } from './disc';

const SCALES = [6, 5, 4, 3];
const SMALLEST_SCALE = 2;
const LABEL_ROWS = 2;
const PLAYER_ROWS = 7;
/** The width of a player's clock, with the space before it. */
const CLOCK_WIDTH = 8;
const PANEL = { narrowest: 32, widest: 48, gap: 2, rows: 19 };

/** The milliseconds of each frame of a falling disc: one frame for each row, shorter as it gathers speed. */
export function animation(match: Match<Forza4>): number[] {
  const state = stateOf(match);
  const [, row] = lastCell(state) ?? [0, 0];
  return range(BOARDS[state.board].height - 1 - row).map((frame) => Math.round(65 / Math.sqrt(frame + 1)));
}

/** The largest board that fits, with room for the labels and the aimed disc above it, and the panel beside it. */
function layOut(body: Window, state: State): { scale: number; grid: Window; panel: Window } {
  // Keep the last row free, since a long status message is drawn over it.
  const [window] = body.rows([REST, 1]);
  const gridRows = (scale: number): number => LABEL_ROWS + scale + GridView.size(state, scale).height;
  const panelRoom = (scale: number): number => window.width - GridView.size(state, scale).width - PANEL.gap;
  const fits = (scale: number): boolean =>
    panelRoom(scale) >= PANEL.narrowest && gridRows(scale) <= window.height;
  const scale = SCALES.find(fits) ?? SMALLEST_SCALE;

  const { width, height } = GridView.size(state, scale);
  const panelWidth = Math.min(PANEL.widest, Math.max(PANEL.narrowest, panelRoom(scale) - PANEL.gap));
  const both = body.centered(width + PANEL.gap + panelWidth, Math.max(gridRows(scale), PANEL.rows));
  const [left, right] = both.columns([width, REST], PANEL.gap);
  const [, grid] = left.rows([REST, gridRows(scale)]);
  const [, panel] = right.rows([REST, Math.max(height, PANEL.rows)]);
  return { scale, grid, panel };
}

export function draw(window: Window, view: BoardView<Forza4>): Panels {
  const { match, look, frame, pointer } = view;
  // While the disc falls, the board still shows the position before it.
  const shown = frame === undefined ? match : { ...match, played: match.played - 1 };
  const state = stateOf(shown);
  const { scale, grid, panel } = layOut(window, state);

  const board = new GridView(grid, state, look, scale).draw();
  const explanation = view.explanation ?? view.remark?.explanation;
  if (explanation) board.coordinates();
  if (frame === undefined) {
    if (explanation) drawExplanation(board, state, explanation);
    drawLabels(board, view);
    drawAim(board, view, scale);
  } else {
    const row = BOARDS[state.board].height - 1 - frame;
    board.disc([match.moves[shown.played], row], colorOfMove(shown.played));
  }
  if (pointer) state.columns.forEach((_, column) => listen(board.column(column, 1), column, pointer));

  const [players, lower] = panel.rows([PLAYER_ROWS, REST]);
  drawPlayers(players, state, view);
  drawMoveList(lower, shown, look, (index) => `${discSymbol(colorOfMove(index))} ${state.moves[index] + 1}`);
  return { lower, whole: panel };
}

/** As wide as one grid, and as high as the other. */
export const thumbnailSize: Size = {
  width: GridView.size({ board: '7x6' }, SMALLEST_SCALE).width,
  height: GridView.size({ board: '6x7' }, SMALLEST_SCALE).height,
};

export function drawThumbnail(window: Window, match: Match<Forza4>, look: Look): Window {
  const state = stateOf(match);
  const fits = ({ width, height }: Size): boolean => width <= window.width && height <= window.height;
  const scale = SCALES.find((one) => fits(GridView.size(state, one))) ?? SMALLEST_SCALE;
  const { width, height } = GridView.size(state, scale);
  const area = window.centered(width, height);
  new GridView(area, state, look, scale).draw();
  return area;
}

function listen(area: Window, column: Column, pointer: Pointer<Forza4>): void {
  area.onMouse((action) => (action === 'click' ? pointer.drop(column) : pointer.aim(column)));
}

/** A continuation of over `whole` discs would hide the board. It is cut to `start`, or to `besideFours`. */
const GHOSTS = { whole: 11, start: 3, besideFours: 1 };

function drawExplanation(board: GridView, state: State, explanation: Explanation<Forza4>): void {
  const { cells, lines = [], continuation } = explanation;
  // The four that ended the game has its own marks.
  if (state.winner === null) for (const four of lines) board.four(four);
  for (const cell of cells) board.mark(cell);
  const heights = state.columns.map(({ length }) => length);
  const start = lines.length > 0 ? GHOSTS.besideFours : GHOSTS.start;
  continuation
    .slice(0, continuation.length > GHOSTS.whole ? start : undefined)
    .forEach((column, index) =>
      board.numbered([column, heights[column]++], colorOfMove(state.moves.length + index), index + 1),
    );
}

/** Labels the columns: in a hint with the result of each, and in a review with an arrow on the best. */
function drawLabels(board: GridView, { match, look, advice, remark }: BoardView<Forza4>): void {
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
    label(column, present<Wording>(text.result(outlook.result), distance), { ...tone, inverse: isBest });
  });
  if (!remark?.grade) return;
  for (const column of remark.best) {
    const lane = board.above(column);
    lane.center(lane.height - 2, text.best, look.good);
    lane.center(lane.height - 1, '▼', look.good);
  }
}

function drawAim(board: GridView, { match, look, aim, explanation }: BoardView<Forza4>, scale: number): void {
  if (!aim) return;
  const state = stateOf(match);
  const color = colorOf(state, aim.seat);
  const [, hand] = board.above(aim.move).rows([REST, scale]);
  drawDisc(hand, discShape(color), discInk(look, color), look);
  if (look.ghost && isOpen(state, aim.move) && !explanation?.continuation.includes(aim.move))
    board.ghost([aim.move, state.columns[aim.move].length], color);
}

function drawPlayers(panel: Window, state: State, { match, look, clocks }: BoardView<Forza4>): void {
  const entries = panel.box(text.players, look.muted).rows([2, 2], 1);
  match.players.forEach((player, index) => {
    const seat = index as Seat;
    const color = colorOf(state, seat);
    const active = (state.turn ?? state.winner) === seat;
    const level = isCpu(player) && !match.goal && describeKind(player);
    const [arrow, symbol, words] = entries[seat].columns([1, 1, REST], 1);
    arrow.write(0, 0, active ? '►' : '', look.accent);
    symbol.write(0, 0, discSymbol(color), { fg: discInk(look, color), bold: true });
    const [name, clock] = words.columns([REST, clocks ? CLOCK_WIDTH : 0]);
    name.write(0, 0, player.name, active ? BOLD : PLAIN);
    if (clocks) clock.right(0, [clocks[seat]]);
    words.write(0, 1, join(present<Wording>(text.color(color), level), ', '), look.muted);
  });
}
