// What stands around the fields: names, scores, the list of moves and the result.
import { join, present, sum, type Wording } from '../../basics';
import { describeKind, drawMoveList, isCpu, opponent } from '../../game';
import type { BoardView, Match, Seat } from '../../game';
import { BOLD, drawLargeNumber, drawLogo, LOGO_ROWS, NUMBER_ROWS, padEnd, PLAIN, REST } from '../../terminal';
import type { Look, Style, StyledText, Window } from '../../terminal';
import { seatColor } from '../colors';
import { formatMove } from '../move';
import { soloMaximum } from '../report';
import { ATTACK_ROWS, POINTS, scoreBound, type State } from '../rules';
import { rows, xtetrisText as text } from '../text';
import type { XTetris } from '../types';
import type { Layout } from './layout';
import { drawSmallStock, drawStock } from './stock';

type View = Pick<BoardView<XTetris>, 'match' | 'look'>;

/** The width of a column in the table of results: the longest default name, and a space. */
const VALUE_WIDTH = 12;
/** A box's title must be this much narrower than the box. */
const TITLE_MARGIN = 6;

const seatStyle = (look: Look, seat: Seat): Style => ({ fg: seatColor(look, seat), bold: true });

const leadOf = ({ scores }: State, seat: Seat): number => scores[seat] - (scores[opponent(seat)] ?? Infinity);

/** Who leads and by how much, in words that fit in `panel`, also as its title. */
function standing(panel: Window, state: State, { players }: Match<XTetris>): Wording {
  const leader = leadOf(state, 0) > 0 ? 0 : 1;
  const lead = leadOf(state, leader);
  if (lead === 0) return text.tied;
  const margin = (state.ending === 'stock' ? text.winsBy : text.leadsBy)(lead);
  return join([panel.fit(players[leader].name, panel.width - TITLE_MARGIN - panel.measure(margin)), margin]);
}

export const smallScore = (state: State, seat: Seat, look: Look): StyledText[] => [
  [leadOf(state, seat) > 0 ? '▲' : '', look.good],
  [` ${state.scores[seat]} `, { bold: true, inverse: true }],
];

/** The player's name, with `figures` at its right, or under it if there are two rows. */
export function drawNameplate(
  row: Window,
  seat: Seat,
  active: boolean,
  { match, look }: View,
  figures: readonly StyledText[],
): void {
  const player = match.players[seat];
  const [words, right] = row.height > 1 ? [row, row.sub(2, 1)] : row.columns([REST, row.measure(figures)], 1);
  const name: StyledText[] = [
    [active ? '► ' : '  ', look.accent],
    [player.name, active ? BOLD : PLAIN],
  ];
  const level: StyledText = [join([' ', describeKind(player)]), look.muted];
  const hasLevel = isCpu(player) && !match.goal && words.measure([...name, level]) <= words.width;
  words.write(0, 0, hasLevel ? [...name, level] : name);
  right.write(0, 0, figures);
}

/** Draws a score in the largest digits that fit in `window`, or not at all. */
export function drawLargeScore(window: Window, { scores }: State, seat: Seat, look: Look): void {
  if (window.height >= LOGO_ROWS)
    drawLogo(window.centered(window.width, LOGO_ROWS), String(scores[seat]), [seatColor(look, seat)], 1);
  else if (window.height >= NUMBER_ROWS) drawLargeNumber(window, scores[seat], seatStyle(look, seat));
}

function drawScoreboard(panel: Window, state: State, { match, look }: View): void {
  const [left, dash, right] = panel.box(standing(panel, state, match), look.muted).columns([REST, 2, REST]);
  drawLargeScore(left, state, 0, look);
  dash.center(1, '──', look.muted);
  drawLargeScore(right, state, 1, look);
}

function drawRow(row: Window, label: Wording, values: readonly (number | string)[], style: Style): void {
  const width = values.length > 1 ? VALUE_WIDTH : 0;
  row.right(0, values.map((value) => String(value).padStart(width)).join(''), style);
  row.write(0, 0, label);
}

function drawClears(window: Window, { clears }: State): void {
  clears[0].forEach((_, size) => {
    const counts = clears.map((ofSeat) => ofSeat[size]);
    drawRow(window.row(size), rows(size + 1), counts, PLAIN);
  });
}

/** What a solo score can be compared with. */
function yardsticks(
  state: State,
  { goal }: Match<XTetris>,
): (false | [label: Wording, score: number, style: Style])[] {
  // A set position is a puzzle or part of a lesson, where the bounds would only distract; the daily game has a par.
  const { position } = state.setup;
  const isWholeGame = position ? Boolean(position.parLine) : !goal;
  return [
    isWholeGame && state.turn !== null && [text.bound, scoreBound(state), PLAIN],
    goal?.kind === 'score'
      ? [text.target, goal.target ?? 0, BOLD]
      : isWholeGame && !goal && [text.maximum, soloMaximum(state.setup), PLAIN],
  ];
}

function drawSoloScore(panel: Window, state: State, { match, look }: View): void {
  const [score, clears] = panel.rows([9, 6]);
  const [, number, , ...rows] = score.box(text.score, look.muted).rows([1, NUMBER_ROWS, 1, 1, 1]);
  drawLargeNumber(number, state.scores[0], look.accent);
  yardsticks(state, match).forEach((one, y) => one && drawRow(rows[y], one[0], [one[1]], one[2]));
  drawClears(clears.box(text.clears, look.muted), state);
}

/** On a narrow screen the score is beside the name, and this column has the rest. */
function drawSoloColumn(column: Window, state: State, { match, look }: View): void {
  const inside = column.sub(1, 0);
  let y = 0;
  for (const [label, score, style] of present(...yardsticks(state, match))) {
    y = inside.paragraph(y, label, look.muted);
    inside.write(0, y, String(score), style);
    y += 2;
  }
  if (y + state.clears[0].length <= inside.height && !match.goal) drawClears(inside.sub(0, y), state);
}

/** The table of both players' clears, attacks and scores at the end of a versus game. */
function drawResult(panel: Window, state: State, { match, look }: View): void {
  const inside = panel.box(text.result, look.muted);
  const [heading, , clears, attacks, , total] = inside.centered(inside.width, 9).rows([1, 1, 4, 1, 1, 1]);
  drawClears(clears, state);
  const [, ...names] = heading.columns([REST, VALUE_WIDTH - 1, VALUE_WIDTH - 1], 1);
  names.forEach((name, seat) => name.right(0, match.players[seat].name, seatStyle(look, seat as Seat)));
  const attackCounts = state.clears.map((counts) => sum(counts.slice(ATTACK_ROWS - 1)));
  drawRow(attacks, text.attacks, attackCounts, PLAIN);
  drawRow(total, text.score, state.scores, look.accent);
}

/** The widths of the longest move, `I 1 10`, and of the most points, `+12`, with a space before them. */
const [MOVE_WIDTH, POINTS_WIDTH] = [6, 4];

/** Who played what, for how many points, and whether it was an attack. */
function drawLog(panel: Window, { match, look }: BoardView<XTetris>, title?: Wording): void {
  const attack = panel.say(text.attack);
  const longestName = Math.max(...match.players.map(({ name }) => panel.measure(name)));

  const label = (index: number, room: number): StyledText[] => {
    const { last } = match.states[index + 1];
    if (!last) return [];
    const move = formatMove(last.move);
    const rows = last.completed.length;
    const points: StyledText = [(rows > 0 ? ` +${POINTS[rows]}` : '').padEnd(POINTS_WIDTH), look.good];
    if (match.players.length === 1) return [[move.padEnd(MOVE_WIDTH), PLAIN], points];

    const nameWidth = Math.min(longestName, room - 1 - attack.length - POINTS_WIDTH);
    const name = padEnd(panel.fit(match.players[last.seat].name, nameWidth), nameWidth + 1);
    const who: StyledText = [name, { ...seatStyle(look, last.seat), bold: false }];
    if (nameWidth + MOVE_WIDTH + POINTS_WIDTH + attack.length + 2 <= room) {
      const note = (last.inverted ? ` ${attack}` : '').padEnd(attack.length + 1);
      return [who, [move.padEnd(MOVE_WIDTH), PLAIN], points, [note, last.inverted ? look.bad : PLAIN]];
    }
    // There is no room for both, so the word "attack" replaces the move.
    return [who, last.inverted ? [attack, look.bad] : [move.padEnd(attack.length), PLAIN], points];
  };
  drawMoveList(panel, match, look, label, { title, from: match.goal?.from });
}

export function drawPanels(layout: Layout, state: State, view: BoardView<XTetris>, over: boolean): void {
  const { scoreboard, banner, stock, stockScale, lower } = layout;
  const solo = state.setup.mode === 'solo';
  if (!stockScale) {
    if (scoreboard) drawSoloColumn(scoreboard, state, view);
    drawSmallStock(stock, state.stock, view);
    return drawLog(lower, view);
  }
  if (scoreboard) (solo ? drawSoloScore : drawScoreboard)(scoreboard, state, view);
  banner?.center(banner.height >> 1, standing(banner, state, view.match), BOLD);
  if (over && !solo && !view.match.goal) drawResult(stock, state, view);
  else drawStock(stock, state.stock, view, stockScale);
  drawLog(lower, view, scoreboard || banner || over ? undefined : standing(lower, state, view.match));
}
