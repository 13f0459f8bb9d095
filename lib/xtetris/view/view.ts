import { present, range } from '../../basics';
import { isAmong, onlyHumanSeat, opponent, stateOf } from '../../game';
import type { Aim, BoardView, Explanation, Match, Panels, Seat } from '../../game';
import { PLAIN, REST, type Look, type Size, type Window } from '../../terminal';
import { firstAttack, lineOf } from '../coach/line';
import { EMPTY, HEIGHT, landing, overflows, WIDTH, type Field } from '../field';
import { CELLS_PER_PIECE, shapeOf, type Cell, type Move } from '../pieces';
import { rowsAtRisk } from '../report';
import { preview, type Drop, type State } from '../rules';
import type { XTetris } from '../types';
import { latestCells, stills, type Still } from './animation';
import { narrowLayout, STRIP_ROWS, wideLayout, type Needs } from './layout';
import { listenToPlayfields } from './mouse';
import { drawLargeScore, drawNameplate, drawPanels, smallScore } from './panels';
import { Playfield, playfieldHeight, playfieldWidth, type Playfields } from './playfield';
import { drawSmallStock } from './stock';
import type { Scale } from './tiles';

type View = BoardView<XTetris>;

/** The signs on the two walls, beside the rows that the opponent could invert. */
const AT_RISK = '!!';

const cellsOfRows = (rows: readonly number[]): Cell[] =>
  rows.flatMap((y) => range(WIDTH).map((x): Cell => [x, y]));

function needsOf(state: State, { match, aim, review, explanation, clocks, panelRows = 0 }: View): Needs {
  const stack = Math.max(
    ...state.fields.map((field) => field.findLastIndex((row) => [...row].some((cell) => cell !== EMPTY)) + 1),
  );
  const coming = explanation?.continuation.length ?? 0;
  return {
    fields: state.fields.length,
    focus: (review && stateOf(match).last?.seat) ?? onlyHumanSeat(match) ?? aim?.seat ?? state.setup.first,
    nameRows: clocks ? 2 : 1,
    panelRows,
    usedRows: stack + CELLS_PER_PIECE + coming,
  };
}

export function draw(window: Window, view: View): Panels {
  const { match, look, frame, review } = view;
  const { last } = stateOf(match);
  const still = frame === undefined ? undefined : stills(match)[frame];
  // A move that is the subject is shown on the position that it was chosen in.
  const better = last && !still ? review?.better : undefined;
  const state = better ? match.states[match.played - 1] : stateOf(match);
  const layout = window.isNarrow
    ? narrowLayout(window, needsOf(state, view))
    : wideLayout(window, state.setup.mode === 'solo');

  const playfields = layout.sides.map(({ scale, name, score, playfield }, index) => {
    const seat = index as Seat;
    const active = (still ? last?.seat : (state.turn ?? state.winner)) === seat;
    const walls = active && layout.sides.length > 1 ? look.accent : look.muted;
    const clock = view.clocks?.[seat];
    // If a large score is shown, the small one is left out in solo, and wherever a clock needs its place.
    const isSpare =
      (clock || state.setup.mode === 'solo') && (layout.scoreboard || score.height > 0) && !window.isNarrow;
    const figures = isSpare ? [] : smallScore(state, seat, look);
    drawNameplate(
      name,
      seat,
      active,
      view,
      present(clock, clock && figures.length > 0 && [' ', look.muted], ...figures),
    );
    drawLargeScore(score, state, seat, look);
    const field = (still ?? state).fields[seat];
    return new Playfield(playfield, look, scale, !layout.scoresInLane).draw(field, walls);
  });
  if (last && still) drawStill(playfields, last, still);
  else if (last && better) drawSubject(playfields, state, last, better, view.explanation);
  else drawPosition(playfields, state, view);
  listenToPlayfields(playfields, view);

  drawPanels(layout, state, view, state.turn === null && !still);
  if (!review || window.isNarrow) return layout;
  // The review covers the column of the stock, so a small one stands above it.
  const [strip, whole] = layout.whole.rows([STRIP_ROWS, REST]);
  drawSmallStock(strip.fill(PLAIN), state.stock, view);
  return { lower: layout.lower, whole };
}

const sizeOf = (fields: number, scale: Scale): Size => ({
  width: fields * (playfieldWidth(scale) + 1) - 1,
  height: playfieldHeight(scale) + 1,
});

export const thumbnailSize = sizeOf(2, 2);

export function drawThumbnail(window: Window, match: Match<XTetris>, look: Look): Window {
  const state = stateOf(match);
  const fits = ({ width, height }: Size): boolean => width <= window.width && height <= window.height;
  const scale = ([4, 2] as const).find((one) => fits(sizeOf(state.fields.length, one))) ?? 1;
  const { width, height } = sizeOf(state.fields.length, scale);
  const stage = window.upTo(width, height);
  stage
    .columns(
      state.fields.map(() => playfieldWidth(scale)),
      1,
    )
    .forEach((column, seat) => {
      const [name, playfield] = column.rows([1, REST]);
      const score = smallScore(state, seat as Seat, look);
      if (scale === 1) name.center(0, score);
      else drawNameplate(name, seat as Seat, false, { match, look }, score);
      new Playfield(playfield, look, scale).draw(state.fields[seat], look.muted);
    });
  return stage;
}

function drawStill(playfields: Playfields, { seat, move }: Drop, still: Still): void {
  const falling = still.falling?.filter(([, y]) => y < playfields[seat].hoverCeiling) ?? [];
  playfields[seat].put(falling, 'piece', move.piece);
  playfields[seat].put(cellsOfRows(still.flashing ?? []), 'flash');
  if (still.inverted) playfields[opponent(seat)].markChanging(still.inverted, 'bad');
}

function drawPosition(playfields: Playfields, state: State, view: View): void {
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

/** Highlights the last piece, unless the player who is aiming now dropped it. */
function drawLastDrop(playfield: Playfield, { seat, move, cells }: Drop, { match, aim }: View): void {
  if (overflows(cells)) playfield.putOverflow(cells);
  else if (aim?.seat !== seat) playfield.put(latestCells(match), 'latest', move.piece);
}

function drawAim(playfields: Playfields, state: State, { seat, move }: Aim<XTetris>, look: Look): void {
  const { cells, completed, inverted } = preview(state, seat, move);
  const playfield = playfields[seat];
  if (overflows(cells)) return playfield.putOverflow(cells);

  // In a low window the piece hovers inside the field. If it would overlap its ghost, it is drawn landed.
  const { height } = shapeOf(move.piece, move.rotation);
  const lift = Math.min(HEIGHT + 1, playfield.hoverCeiling - height) - Math.min(...cells.map(([, y]) => y));
  const hovering = cells.map(([x, y]): Cell => [x, lift < height ? y : y + lift]);
  if (look.ghost) playfield.put(cells, 'ghost', move.piece);
  playfield.put(hovering, 'piece', move.piece);
  playfield.markChanging(completed, 'good');
  const victim = opponent(seat);
  if (inverted > 0) drawInversion(playfields[victim], state.fields[victim], range(inverted));
}

function drawInversion(playfield: Playfield, field: Field, rows: number[]): void {
  for (const [x, y] of cellsOfRows(rows)) {
    const letter = field[y][x];
    playfield.put([[x, y]], letter === EMPTY ? 'willFill' : 'willEmpty', letter);
  }
  playfield.markChanging(rows, 'bad');
}

// The rest of this file draws the coach's explanations.

function drawMarks(playfield: Playfield, field: Field, { cells }: Explanation<XTetris>): void {
  for (const [x, y] of cells)
    playfield.put([[x, y]], (field[y]?.[x] ?? EMPTY) === EMPTY ? 'marked' : 'markedFull');
}

/** At most this many pieces are drawn on a field, since a cell has room for only one digit. */
const MOST_NUMBERED = 9;

/** Draws the coming pieces, numbered from 1 on each field. They stack up as if full rows were not removed. */
function drawContinuation(playfields: Playfields, from: State, moves: readonly Move[]): void {
  if (moves.length === 0) return;
  const { own, theirs } = lineOf(from, moves);
  for (const [turns, others] of [
    [own, theirs],
    [theirs, own],
  ]) {
    // After an attack, the field on the screen is no longer the one that the pieces fall on.
    const attack = firstAttack(others);
    if (attack) playfields[opponent(attack.seat)].markChanging(range(attack.inverted), 'bad');
    let shownAt = range(HEIGHT + CELLS_PER_PIECE * moves.length);
    for (const { seat, move, cells, completed, number, wait } of turns.slice(0, MOST_NUMBERED)) {
      if (attack && number > attack.number) break;
      const shown = cells.map(([x, y]): Cell => [x, shownAt[y]]);
      playfields[seat].putNumbered(shown, wait + 1, move.piece);
      shownAt = shownAt.filter((_, y) => !completed.includes(y));
    }
  }
}

/** Draws a move on the position before it, with the rows that it clears or inverts, and the ghost of a better move. */
function drawSubject(
  playfields: Playfields,
  before: State,
  { seat, move, cells, completed, inverted }: Drop,
  [better]: readonly Move[],
  explanation?: Explanation<XTetris>,
): void {
  const [playfield, field] = [playfields[seat], before.fields[seat]];
  const ghost = better ? landing(field, better) : [];
  // A ghost that overlaps the piece or the marks would tell two stories in one place.
  const taken = [...cells, ...(explanation?.cells ?? [])];
  if (!ghost.some((cell) => isAmong(taken, cell))) playfield.put(ghost, 'advised', better?.piece);
  if (explanation) drawMarks(playfield, field, explanation);
  if (overflows(cells)) return playfield.putOverflow(cells);
  playfield.put(cells, 'latest', move.piece);
  playfield.markChanging(completed, 'good');
  if (inverted > 0) drawInversion(playfields[opponent(seat)], before.fields[opponent(seat)], range(inverted));
}
