import type { App } from '../../app';
import { clamp, join, range, t, type Text, type Wording } from '../../basics';
import { GRADES, shortName, type GameTypes, type Grade, type Remark, type Seat } from '../../game';
import { BOLD, PLAIN, REST, type Pages, type Style, type StyledText, type Window } from '../../terminal';
import { percent, type Analysis } from './analysis';
import { GRADE_MARKS, reviewText } from './text';

/** A bar from the axis outwards, in half cells. */
function drawBar(side: Window, x: number, share: number, upwards: boolean, style: Style): void {
  const halves = Math.round(2 * side.height * Math.min(1, share));
  for (const step of range(Math.ceil(halves / 2))) {
    const glyph = halves > 2 * step + 1 ? '█' : upwards ? '▄' : '▀';
    side.write(x, upwards ? side.height - 1 - step : step, glyph, style);
  }
}

/** Which mark to show where several moves share a column: any sign first, and else the highest digit. */
const byWeight = (a: string, b: string): number => (Number(b) || Infinity) - (Number(a) || Infinity) || 0;

/** The chances after each move: a bar above the axis favours the first seat, one below it the second. A click goes to that move. */
function drawGraph<G extends GameTypes>(
  window: Window,
  { game, look }: App<G>,
  { match, remarks, mistakes }: Analysis<G>,
  played: number,
  goTo: (played: number) => void,
): void {
  const { length } = remarks;
  const gradeOf = (index: number): Grade | null | undefined =>
    mistakes.includes(index) ? remarks[index]?.grade : null;
  const [above, axis, below, marks] = window.rows([REST, 1, REST, 1]);
  // A long game shares columns between its moves; a short one gives each move several.
  const width =
    length > window.width ? window.width : length * Math.floor(window.width / Math.max(1, length));
  for (const x of range(width)) {
    const first = Math.floor((x * length) / width);
    const moves = range(Math.max(1, Math.floor(((x + 1) * length) / width) - first)).map(
      (offset) => first + offset,
    );
    const worst = GRADES.find((grade) => moves.some((index) => gradeOf(index) === grade));
    const graded = moves.find((index) => gradeOf(index) === worst && worst);
    const last = remarks[first + moves.length - 1];
    window.sub(x, 0, 1).onClick(() => goTo((graded ?? first) + 1));
    if (last) {
      const lead = 2 * last.chances - 1;
      const ahead = lead > 0;
      drawBar(ahead ? above : below, x, Math.abs(lead), ahead, {
        fg: game.seatColor(look, match.setup, ahead ? 0 : 1),
      });
      axis.write(x, 0, '─', look.muted);
    }
    const opensMove = (x * length) % width < length;
    if (!opensMove) continue;
    if (worst) axis.write(x, 0, GRADE_MARKS[worst], worst === 'slip' ? PLAIN : look.bad);
    const [mark] = moves
      .flatMap((index) => game.coaching.mark?.(match.states[index + 1]) ?? [])
      .sort(byWeight);
    if (moves.includes(played - 1)) marks.write(x, 0, '▲', look.accent);
    else if (mark) marks.write(x, 0, mark, look.muted);
  }
}

const COMMENT_ROWS = 9;
const GRAPH_ROWS = { fewest: 4, most: 16 };
const NAME_WIDTH = 14;

const text = {
  atStart: t('The starting position', 'La posizione iniziale'),
  instead: t('Instead:', 'Invece:'),
  cost: (share: number): Text => t(`cost ${Math.round(100 * share)}%`, `costo ${Math.round(100 * share)}%`),
};

/** What the review is showing. */
export interface ReviewView<G extends GameTypes> {
  readonly analysis: Analysis<G>;
  readonly played: number;
  /** The better move, in place of the one that was played. */
  readonly showsMissed: boolean;
  /** The graph in place of the coach's words, where there is no room for both. */
  readonly showsGraph: boolean;
  readonly pages: Pages;
  goTo(played: number): void;
}

function drawAccuracy<G extends GameTypes>(
  row: Window,
  { game, look }: App<G>,
  analysis: Analysis<G>,
  seat: Seat,
): void {
  const { players, setup } = analysis.match;
  const accuracy = analysis.accuracyOf(seat);
  const figures: StyledText[] = accuracy?.moves
    ? [
        [` ${percent(accuracy)}%`, BOLD],
        ...GRADES.map((grade): StyledText => [
          ` ${String(accuracy.grades[grade]).padStart(2)}${GRADE_MARKS[grade]}`,
          accuracy.grades[grade] > 0 ? PLAIN : look.muted,
        ]),
      ]
    : [];
  const [name, rest] = row.columns([REST, Math.min(row.width, row.measure(figures))]);
  name.write(0, 0, players[seat].name, { fg: game.seatColor(look, setup, seat), bold: true });
  rest.write(0, 0, figures);
}

/** Such as `? mistake, decisive, cost 40%`. */
function gradeLine<G extends GameTypes>(
  analysis: Analysis<G>,
  { grade, loss }: Remark<G>,
  index: number,
): Wording {
  if (!grade || !analysis.mistakes.includes(index)) return reviewText.smallSlip;
  const decisive =
    analysis.known === analysis.remarks.length && index === analysis.decisive ? [reviewText.decisive] : [];
  const cost = analysis.context.game.coaching.estimate?.loss(loss) ?? text.cost(analysis.costOf(index));
  return join([join([GRADE_MARKS[grade], reviewText.grades[grade]], ' '), ...decisive, cost], ', ');
}

function commentOf<G extends GameTypes>(
  { game, look }: App<G>,
  { analysis, played, showsMissed }: ReviewView<G>,
): StyledText[] {
  const index = played - 1;
  if (index < 0) return [[text.atStart, look.muted]];
  const { players, moves } = analysis.match;
  const remark = analysis.remarks[index];
  const mover = shortName(players[analysis.moverOf(index)], NAME_WIDTH);
  const move: StyledText = [`${played}. ${mover}: ${game.formatMove(moves[index])}`, BOLD];
  if (!remark) return [move];
  if (!remark.grade) return [move, [remark.explanation.sentence, PLAIN]];
  if (showsMissed && remark.missed) return [move, [text.instead, look.good], [remark.missed.sentence, PLAIN]];
  return [
    move,
    [gradeLine(analysis, remark, index), analysis.mistakes.includes(index) ? look.bad : look.muted],
    [remark.explanation.sentence, PLAIN],
    [reviewText.better(remark.best.map(game.formatMove)), look.good],
  ];
}

/** The rows that the review asks for under a board. */
export const REVIEW_ROWS = 7;

/** Each player's accuracy, the graph of the game, and the coach's words on the last move. A low panel shows one or the other, and returns false. */
export function drawReview<G extends GameTypes>(panel: Window, app: App<G>, view: ReviewView<G>): boolean {
  const { analysis, pages, showsGraph } = view;
  const { players } = analysis.match;
  const inside = panel.panel(reviewText.review, app.look.muted);
  const hasRoom = inside.height >= players.length + GRAPH_ROWS.fewest + REVIEW_ROWS - 1;
  const commentRows = hasRoom ? COMMENT_ROWS : 0;
  const graphRows = clamp(inside.height - players.length - commentRows, GRAPH_ROWS.fewest, GRAPH_ROWS.most);
  const [accuracies, graph, comment] =
    hasRoom || showsGraph
      ? inside.rows([players.length, graphRows & ~1, REST], inside.height > 22 ? 1 : 0)
      : [];
  if (graph) {
    players.forEach((_, seat) => drawAccuracy(accuracies.row(seat), app, analysis, seat as Seat));
    drawGraph(graph, app, analysis, view.played, view.goTo);
  }
  if (hasRoom || !showsGraph) pages.draw(panel, comment ?? inside, commentOf(app, view), app.look);
  return hasRoom;
}
