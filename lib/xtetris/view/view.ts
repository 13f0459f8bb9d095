import { stateOf, type Match } from '../../game/match';
import { range } from '../../basics/numbers';
import { opponent, type Seat } from '../../game/seat';
import type { Aim, BoardView, Panels } from '../../game/game';
import { REST } from '../../terminal/drawing/layout';
import { BOLD } from '../../terminal/drawing/style';
import type { Window } from '../../terminal/drawing/window';
import type { Look } from '../../terminal/widgets/theme';
import { EMPTY, HEIGHT, overflows, WIDTH } from '../field';
import { shapeOf, type Cell } from '../pieces';
import { rowsAtRisk } from '../report';
import { preview, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { latestCells, stills, type Still } from './animation';
import { layOut, type Layout } from './layout';
import { drawComparison, drawContinuation, drawMarks } from './lesson';
import { drawLog } from './log';
import { listenToWell } from './mouse';
import { drawLargeScore, drawNameplate, drawResult, drawScoreboard, drawSoloScore, standing } from './scores';
import { drawStock } from './stock';
import { Well, wellHeight, wellWidth } from './well';

/** On the walls, beside the rows that a drop would change, and those that the opponent could. */
const [CHANGING, AT_RISK] = ['►◄', '!!'];

const cellsOfRows = (rows: readonly number[]): Cell[] =>
  rows.flatMap((y) => range(WIDTH).map((x): Cell => [x, y]));

export function draw(window: Window, view: BoardView<XTetris>): Panels {
  const { match, look, frame, remark } = view;
  const { last } = stateOf(match);
  const still = frame === undefined ? undefined : stills(match)[frame];
  // A move that is criticised is shown on the position that it was chosen in.
  const criticism = last && !still && remark?.grade ? remark : undefined;
  const state = criticism ? match.states[match.played - 1] : stateOf(match);
  const layout = layOut(window, state.setup.mode === 'solo');

  const wells = layout.sides.map(({ name, score, well }, index) => {
    const seat = index as Seat;
    const active = (still ? last?.seat : (state.turn ?? state.winner)) === seat;
    const walls = active && layout.sides.length > 1 ? look.accent : look.muted;
    drawNameplate(name, state, seat, active, view);
    drawLargeScore(score, state, seat, look);
    return new Well(well, look, layout.scale, !layout.scoresInLane).draw(
      (still ?? state).fields[seat],
      walls,
    );
  });
  if (last && still) drawStill(wells, last, still, look);
  else if (last && criticism) drawComparison(wells[last.seat], state, last, criticism);
  else drawPosition(wells, state, view);
  listenToWell(wells, view);

  drawPanels(layout, state, view, state.turn === null && !still);
  return layout;
}

export function drawThumbnail(window: Window, match: Match<XTetris>, look: Look): void {
  const state = stateOf(match);
  const widths = state.fields.map(() => wellWidth(1));
  const stage = window.centered(widths.length * (wellWidth(1) + 1) - 1, wellHeight(1) + 1);
  stage.columns(widths, 1).forEach((column, seat) => {
    const [name, well] = column.rows([1, REST]);
    drawNameplate(name, state, seat as Seat, false, { match, look });
    new Well(well, look, 1).draw(state.fields[seat], look.muted);
  });
}

function drawPanels(layout: Layout, state: State, view: BoardView<XTetris>, over: boolean): void {
  const { scoreboard, banner, stock, stockScale, lower } = layout;
  const solo = state.setup.mode === 'solo';
  if (scoreboard) (solo ? drawSoloScore : drawScoreboard)(scoreboard, state, view);
  banner?.center(banner.height >> 1, standing(banner, state, view.match), BOLD);
  if (over && !view.match.goal) drawResult(stock, state, view);
  else drawStock(stock, state.stock, view, stockScale);
  drawLog(lower, view, scoreboard || banner || over ? undefined : standing(lower, state, view.match));
}

function drawStill(wells: readonly Well[], { seat, move }: Drop, still: Still, look: Look): void {
  wells[seat].put(still.falling?.filter(([, y]) => y < wells[seat].hoverCeiling) ?? [], 'piece', move.piece);
  wells[seat].put(cellsOfRows(still.flashing ?? []), 'flash');
  if (still.inverted) wells[opponent(seat)].markRows(still.inverted, CHANGING, look.bad);
}

function drawPosition(wells: readonly Well[], state: State, view: BoardView<XTetris>): void {
  const { look, aim, explanation } = view;
  const danger = { ...look.bad, inverse: true };
  wells.forEach((well, seat) => well.markRows(range(rowsAtRisk(state, seat as Seat)), AT_RISK, danger));
  if (state.last) drawLastDrop(wells[state.last.seat], state.last, view);
  if (explanation) drawContinuation(wells, state, explanation.continuation);
  if (aim) drawAim(wells, state, aim, look);
  const seat = aim?.seat ?? state.last?.seat ?? state.setup.first;
  if (explanation) drawMarks(wells[seat], state.fields[seat], explanation);
}

/** A player knows where their own piece went; anyone else's is marked. */
function drawLastDrop(well: Well, { seat, move, cells }: Drop, { match, aim }: BoardView<XTetris>): void {
  if (overflows(cells)) well.putOverflow(cells);
  else if (aim?.seat !== seat) well.put(latestCells(match), 'latest', move.piece);
}

function drawAim(wells: readonly Well[], state: State, { seat, move }: Aim<XTetris>, look: Look): void {
  const { cells, completed, inverted } = preview(state, seat, move);
  const well = wells[seat];
  if (overflows(cells)) return well.putOverflow(cells);

  // Under a low ceiling the piece hovers inside the field, and it gives way to its ghost by landing.
  const { height } = shapeOf(move.piece, move.rotation);
  const lift = Math.min(HEIGHT + 1, well.hoverCeiling - height) - Math.min(...cells.map(([, y]) => y));
  const hovering = cells.map(([x, y]): Cell => [x, lift < height ? y : y + lift]);
  if (look.ghost) well.put(cells, 'ghost', move.piece);
  well.put(hovering, 'piece', move.piece);
  well.markRows(completed, CHANGING, look.good);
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
  wells[victim].markRows(rows, CHANGING, look.bad);
}
