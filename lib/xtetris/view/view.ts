import { range } from '../../basics';
import { opponent, stateOf, type Aim, type BoardView, type Match, type Panels, type Seat } from '../../game';
import { BOLD, REST, type Look, type Window } from '../../terminal';
import { EMPTY, HEIGHT, overflows, WIDTH } from '../field';
import { shapeOf, type Cell } from '../pieces';
import { rowsAtRisk } from '../report';
import { preview, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { latestCells, stills, type Still } from './animation';
import { drawContinuation, drawCriticism, drawMarks } from './explanation';
import { layOut, type Layout } from './layout';
import { drawLog } from './log';
import { listenToPlayfields } from './mouse';
import { Playfield, playfieldHeight, playfieldWidth } from './playfield';
import {
  drawLargeScore,
  drawNameplate,
  drawResult,
  drawScoreboard,
  drawSoloScore,
  smallScore,
  standing,
} from './scores';
import { drawStock } from './stock';

/** On the walls, beside the rows that the opponent could invert. */
const AT_RISK = '!!';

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

  const playfields = layout.sides.map(({ name, score, playfield }, index) => {
    const seat = index as Seat;
    const active = (still ? last?.seat : (state.turn ?? state.winner)) === seat;
    const walls = active && layout.sides.length > 1 ? look.accent : look.muted;
    const clock = view.clocks?.[seat];
    // The small score gives way to a clock, and solo does without it, wherever there is a large one.
    const isSpare = (clock || state.setup.mode === 'solo') && (layout.scoreboard || score.height > 0);
    drawNameplate(name, seat, active, view, [
      ...(clock ? [clock] : []),
      ...(isSpare ? [] : smallScore(state, seat, look)),
    ]);
    drawLargeScore(score, state, seat, look);
    return new Playfield(playfield, look, layout.scale, !layout.scoresInLane).draw(
      (still ?? state).fields[seat],
      walls,
    );
  });
  if (last && still) drawStill(playfields, last, still);
  else if (last && criticism) drawCriticism(playfields, state, last, criticism);
  else drawPosition(playfields, state, view);
  listenToPlayfields(playfields, view);

  drawPanels(layout, state, view, state.turn === null && !still);
  return layout;
}

export function drawThumbnail(window: Window, match: Match<XTetris>, look: Look): void {
  const state = stateOf(match);
  const widths = state.fields.map(() => playfieldWidth(1));
  const stage = window.centered(widths.length * (playfieldWidth(1) + 1) - 1, playfieldHeight(1) + 1);
  stage.columns(widths, 1).forEach((column, seat) => {
    const [name, playfield] = column.rows([1, REST]);
    drawNameplate(name, seat as Seat, false, { match, look }, smallScore(state, seat as Seat, look));
    new Playfield(playfield, look, 1).draw(state.fields[seat], look.muted);
  });
}

function drawPanels(layout: Layout, state: State, view: BoardView<XTetris>, over: boolean): void {
  const { scoreboard, banner, stock, stockScale, lower } = layout;
  const solo = state.setup.mode === 'solo';
  if (scoreboard) (solo ? drawSoloScore : drawScoreboard)(scoreboard, state, view);
  banner?.center(banner.height >> 1, standing(banner, state, view.match), BOLD);
  if (over && !solo && !view.match.goal) drawResult(stock, state, view);
  else drawStock(stock, state.stock, view, stockScale);
  drawLog(lower, view, scoreboard || banner || over ? undefined : standing(lower, state, view.match));
}

function drawStill(playfields: readonly Playfield[], { seat, move }: Drop, still: Still): void {
  playfields[seat].put(
    still.falling?.filter(([, y]) => y < playfields[seat].hoverCeiling) ?? [],
    'piece',
    move.piece,
  );
  playfields[seat].put(cellsOfRows(still.flashing ?? []), 'flash');
  if (still.inverted) playfields[opponent(seat)].markChanging(still.inverted, 'bad');
}

function drawPosition(playfields: readonly Playfield[], state: State, view: BoardView<XTetris>): void {
  const { look, aim, explanation } = view;
  const danger = { ...look.bad, inverse: true };
  playfields.forEach((playfield, seat) =>
    playfield.markRows(range(rowsAtRisk(state, seat as Seat)), AT_RISK, danger),
  );
  if (state.last) drawLastDrop(playfields[state.last.seat], state.last, view);
  if (explanation) drawContinuation(playfields, state, explanation.continuation);
  if (aim) drawAim(playfields, state, aim, look);
  const seat = aim?.seat ?? state.last?.seat ?? state.setup.first;
  if (explanation) drawMarks(playfields[seat], state.fields[seat], explanation);
}

/** A player knows where their own piece went; anyone else's is marked. */
function drawLastDrop(
  playfield: Playfield,
  { seat, move, cells }: Drop,
  { match, aim }: BoardView<XTetris>,
): void {
  if (overflows(cells)) playfield.putOverflow(cells);
  else if (aim?.seat !== seat) playfield.put(latestCells(match), 'latest', move.piece);
}

function drawAim(
  playfields: readonly Playfield[],
  state: State,
  { seat, move }: Aim<XTetris>,
  look: Look,
): void {
  const { cells, completed, inverted } = preview(state, seat, move);
  const playfield = playfields[seat];
  if (overflows(cells)) return playfield.putOverflow(cells);

  // Under a low ceiling the piece hovers inside the field, and it gives way to its ghost by landing.
  const { height } = shapeOf(move.piece, move.rotation);
  const lift = Math.min(HEIGHT + 1, playfield.hoverCeiling - height) - Math.min(...cells.map(([, y]) => y));
  const hovering = cells.map(([x, y]): Cell => [x, lift < height ? y : y + lift]);
  if (look.ghost) playfield.put(cells, 'ghost', move.piece);
  playfield.put(hovering, 'piece', move.piece);
  playfield.markChanging(completed, 'good');
  if (inverted > 0) drawInversion(playfields, state, opponent(seat), range(inverted));
}

function drawInversion(
  playfields: readonly Playfield[],
  { fields }: State,
  victim: Seat,
  rows: number[],
): void {
  for (const [x, y] of cellsOfRows(rows)) {
    const letter = fields[victim][y][x];
    playfields[victim].put([[x, y]], letter === EMPTY ? 'willFill' : 'willEmpty', letter);
  }
  playfields[victim].markChanging(rows, 'bad');
}
