import { stateOf, type Match } from '../../core/match';
import { range } from '../../core/numbers';
import { isCpu } from '../../core/player';
import type { Seat } from '../../core/seat';
import { BOLD, PLAIN } from '../../screen/style';
import type { Window } from '../../screen/window';
import { forza4Text as text } from '../text';
import { sessionText } from '../../text/session';
import { join } from '../../text/text';
import type { BoardView, Panels } from '../../game/game';
import { drawMoveList } from '../../game/move-list';
import type { Look } from '../../ui/theme';
import { prospect } from '../coach/judge';
import { BOARDS, colorOf, colorOfMove, isOpen, lastCell, type State } from '../rules';
import type { Forza4 } from '../types';
import { Board } from './board';
import { discColors, discShape, discSymbol, drawDisc } from './disc';

const SCALES = [6, 5, 4, 3];
const SMALLEST_SCALE = 2;
const LABEL_ROWS = 2;
const LABEL_WIDTH = 5;
const PLAYER_ROWS = 7;
const PANEL = { narrowest: 32, widest: 48, gap: 2, rows: 19 };

/** A frame for each row that the disc passes, shorter as it gathers speed. */
export function animation(match: Match<Forza4>): number[] {
  const state = stateOf(match);
  const [, row] = lastCell(state) ?? [0, 0];
  return range(BOARDS[state.board].height - 1 - row).map((frame) => Math.round(65 / Math.sqrt(frame + 1)));
}

export function draw(window: Window, view: BoardView<Forza4>): Panels {
  const { match, look, frame } = view;
  // While the disc falls, the board still shows the position before it.
  const shown = frame === undefined ? match : { ...match, played: match.played - 1 };
  const state = stateOf(shown);

  const fits = (scale: number): boolean => {
    const { width, height } = Board.size(state, scale);
    return (
      width + PANEL.narrowest + 2 * PANEL.gap <= window.width && LABEL_ROWS + scale + height <= window.height
    );
  };
  const scale = SCALES.find(fits) ?? SMALLEST_SCALE;
  const size = Board.size(state, scale);
  const panelWidth = Math.min(PANEL.widest, window.width - size.width - 2 * PANEL.gap);
  const laneRows = LABEL_ROWS + scale;
  const stage = window.centered(
    size.width + PANEL.gap + panelWidth,
    Math.max(laneRows + size.height, PANEL.rows),
  );
  const table = stage.sub(0, stage.height - laneRows - size.height, size.width);

  const board = new Board(table.sub(0, laneRows), state, look, scale).draw();
  if (frame === undefined) drawAim(table.sub(1, 0, size.width - 2, laneRows), board, view, scale);
  else
    board.disc(
      [match.moves[shown.played], BOARDS[state.board].height - 1 - frame],
      colorOfMove(shown.played),
    );

  const panel = stage.sub(size.width + PANEL.gap, stage.height - Math.max(size.height, PANEL.rows));
  drawPlayers(panel.sub(0, 0, panelWidth, PLAYER_ROWS), state, view);
  const lower = panel.sub(0, PLAYER_ROWS);
  drawMoveList(lower, shown, look, (index) => `${discSymbol(colorOfMove(index))} ${state.moves[index] + 1}`);
  return { lower, whole: panel };
}

export function drawThumbnail(window: Window, match: Match<Forza4>, look: Look): void {
  const state = stateOf(match);
  const { width, height } = Board.size(state, SMALLEST_SCALE);
  new Board(window.centered(width, height), state, look, SMALLEST_SCALE).draw();
}

/** Above the board: what each column leads to, and the disc about to be dropped. */
function drawAim(
  lane: Window,
  board: Board,
  { match, look, aim, advice }: BoardView<Forza4>,
  scale: number,
): void {
  const state = stateOf(match);
  const cellWidth = Board.cellWidth(scale);
  const above = (column: number): Window => lane.sub(column * cellWidth, 0, cellWidth);

  advice?.scores.forEach((score, column) => {
    if (score === null) return;
    const outlook = prospect(score, match.played);
    const tone = { win: look.good, draw: PLAIN, loss: look.bad }[outlook.result];
    const style = { ...tone, inverse: score === advice.scores[advice.move] };
    const lines = [
      text.result(outlook.result),
      ...(outlook.result === 'draw' ? [] : [text.within(outlook.moves)]),
    ];
    const label = above(column)
      .sub(1, 0, Math.max(LABEL_WIDTH, cellWidth - 2), lines.length)
      .fill(style);
    lines.forEach((line, y) => label.center(y, line, style));
  });

  if (!aim) return;
  const color = colorOf(state, aim.seat);
  drawDisc(above(aim.move).sub(0, LABEL_ROWS), discShape(color), { fg: discColors(look, color).ink }, look);
  if (look.ghost && isOpen(state, aim.move)) board.ghost([aim.move, state.columns[aim.move].length], color);
}

function drawPlayers(panel: Window, state: State, { match, look }: BoardView<Forza4>): void {
  const inside = panel.box(text.players, look.muted);
  match.players.forEach((player, index) => {
    const seat = index as Seat;
    const color = colorOf(state, seat);
    const active = (state.turn ?? state.winner) === seat;
    const details = isCpu(player) ? [text.color(color), sessionText.kind(player.kind)] : [text.color(color)];
    const rows = inside.sub(0, 3 * seat);
    rows.write(0, 0, [
      [active ? '► ' : '  ', look.accent],
      [`${discSymbol(color)} `, { fg: discColors(look, color).ink, bold: true }],
      [player.name, active ? BOLD : PLAIN],
    ]);
    rows.write(4, 1, join(details, ', '), look.muted);
  });
}
