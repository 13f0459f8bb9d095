import { stateOf, type Match } from '../../core/match';
import { range } from '../../core/numbers';
import { isCpu } from '../../core/player';
import { opponent, type Seat } from '../../core/seat';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span, Window } from '../../screen/window';
import { sessionText } from '../../text/session';
import { join } from '../../text/text';
import type { Aim, BoardView, Panels } from '../../game/game';
import { drawMoveList } from '../../game/move-list';
import type { Look } from '../../ui/theme';
import { EMPTY, HEIGHT, overflows, WIDTH } from '../field';
import { formatMove } from '../move';
import { shapeOf, type Cell } from '../pieces';
import { preview, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { latestCells, stills, type Still } from './animation';
import { drawResult, drawSoloScore, drawStock, stockHeight, stockWidth } from './panels';
import type { Scale } from './tiles';
import { LANE, Well, wellWidth } from './well';

const SCORE_WIDTH = 22;

const cellsOfRows = (rows: readonly number[]): Cell[] =>
  rows.flatMap((y) => range(WIDTH).map((x): Cell => [x, y]));

interface Layout {
  readonly scale: Scale;
  /** Each has a row for the player's name under the well. */
  readonly seats: readonly Window[];
  readonly stock: Window;
  /** Solo only. */
  readonly score?: Window;
}

/** Three columns: two fields round the stock, or the score and the stock round one field. */
function layOut(window: Window, solo: boolean): Layout {
  const widths = (scale: Scale): number[] =>
    solo
      ? [SCORE_WIDTH, wellWidth(scale), stockWidth(scale)]
      : [wellWidth(scale), stockWidth(scale), wellWidth(scale)];
  const width = (scale: Scale): number => widths(scale).reduce((total, column) => total + column, 4 * scale);
  const height = (scale: Scale): number => (HEIGHT + LANE) * scale + 2;
  const scale = width(2) <= window.width && height(2) <= window.height ? 2 : 1;

  const stage = window.centered(width(scale), height(scale));
  const [a, b, c] = widths(scale);
  const [left, middle, right] = [
    stage.sub(0, 0, a),
    stage.sub(a + 2 * scale, 0, b),
    stage.sub(stage.width - c, 0),
  ];
  // Where there is room, panels start level with the top of the field.
  const panel = (column: Window): Window =>
    scale === 1 ? column : column.sub(0, LANE * scale, column.width, HEIGHT * scale + 1);
  return solo
    ? { scale, seats: [middle], stock: panel(right), score: panel(left) }
    : { scale, seats: [left, right], stock: panel(middle) };
}

export function draw(window: Window, view: BoardView<XTetris>): Panels {
  const { match, look, aim, frame } = view;
  const state = stateOf(match);
  const still = frame === undefined ? undefined : stills(match)[frame];
  const { scale, seats, stock, score } = layOut(window, state.setup.mode === 'solo');

  const wells = seats.map((column, seat) => {
    const active = (still ? state.last?.seat : (state.turn ?? state.winner)) === seat;
    drawNameplate(column.sub(0, column.height - 1), match, seat, active, look);
    const well = new Well(column.sub(0, 0, column.width, column.height - 1), look, scale);
    return well.draw((still ?? state).fields[seat], active && seats.length > 1 ? look.accent : look.muted);
  });
  if (state.last && still) drawStill(wells, state.last, still, look);
  else if (state.last) drawLastDrop(wells[state.last.seat], state.last, view);
  if (aim && !still) drawAim(wells, state, aim, look);

  if (score) drawSoloScore(score, state, look);
  const upper = stock.sub(0, 0, stock.width, stockHeight(scale));
  if (state.ending && !still) drawResult(upper, match, look);
  else drawStock(upper, state.stock, aim?.move.piece, look, scale);
  const lower = stock.sub(0, upper.height);
  drawMoveList(lower, match, look, (index) => formatMove(match.moves[index]).padEnd(6));
  return { lower, whole: stock };
}

export function drawThumbnail(window: Window, match: Match<XTetris>, look: Look): void {
  const { fields } = stateOf(match);
  const stage = window.centered(fields.length * (wellWidth(1) + 1) - 1, HEIGHT + 2);
  fields.forEach((field, seat) => {
    const column = stage.sub(seat * (wellWidth(1) + 1), 0, wellWidth(1));
    new Well(column.sub(0, 0, column.width, HEIGHT + 1), look, 1).draw(field, look.muted);
    drawNameplate(column.sub(0, HEIGHT + 1), match, seat, false, look);
  });
}

function drawNameplate(row: Window, match: Match<XTetris>, seat: number, active: boolean, look: Look): void {
  const player = match.players[seat];
  const score = ` ${stateOf(match).scores[seat]} `;
  const level: Span[] = isCpu(player) ? [[join([' ', sessionText.kind(player.kind)]), look.muted]] : [];
  const name: Span[] = [[active ? '► ' : ' ', look.accent], [player.name, active ? BOLD : PLAIN], ...level];
  row.sub(0, 0, row.width - score.length).write(0, 0, name);
  row.right(0, score, look.accent);
}

function drawStill(wells: readonly Well[], { seat, move }: Drop, still: Still, look: Look): void {
  wells[seat].put(still.falling ?? [], 'piece', move.piece);
  wells[seat].put(cellsOfRows(still.flashing ?? []), 'flash');
  if (still.inverted) wells[opponent(seat)].markRows(still.inverted, look.bad);
}

/** A player knows where their own piece went; anyone else's is marked. */
function drawLastDrop(well: Well, { seat, move, cells }: Drop, { match, aim }: BoardView<XTetris>): void {
  if (overflows(cells)) well.put(cells, 'overflow');
  else if (aim?.seat !== seat) well.put(latestCells(match), 'latest', move.piece);
}

function drawAim(wells: readonly Well[], state: State, { seat, move }: Aim<XTetris>, look: Look): void {
  const { cells, completed, inverted } = preview(state, seat, move);
  const well = wells[seat];
  if (overflows(cells)) return well.put(cells, 'overflow');

  const shape = shapeOf(move.piece, move.rotation);
  const bottom = HEIGHT + (shape.height < LANE ? 1 : 0);
  well.put(
    shape.cells.map(([x, y]) => [move.column + x, bottom + y]),
    'piece',
    move.piece,
  );
  if (look.ghost) well.put(cells, 'ghost', move.piece);
  well.markRows(completed, look.good);
  if (inverted > 0) drawInversion(wells, state, opponent(seat), range(inverted), look);
}

function drawInversion(
  wells: readonly Well[],
  { fields }: State,
  victim: Seat,
  rows: number[],
  look: Look,
): void {
  for (const [x, y] of cellsOfRows(rows)) {
    const letter = fields[victim][y][x];
    wells[victim].put([[x, y]], letter === EMPTY ? 'willFill' : 'willEmpty', letter);
  }
  wells[victim].markRows(rows, look.bad);
}
