import type { App } from '../../app';
import { clamp, join, t, type Text, type Wording } from '../../basics';
import { GRADES, shortName, type GameTypes, type Remark, type Seat } from '../../game';
import { BOLD, PLAIN, REST, type StyledText, type Window } from '../../terminal';
import { percent, type Analysis } from './analysis';
import { drawGraph } from './graph';
import { GRADE_MARKS, reviewText } from './text';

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

function drawComment<G extends GameTypes>(
  window: Window,
  { game, look }: App<G>,
  { analysis, played, showsMissed }: ReviewView<G>,
): void {
  const index = played - 1;
  if (index < 0) return window.write(0, 0, text.atStart, look.muted);
  const { players, moves } = analysis.match;
  const remark = analysis.remarks[index];
  const mover = shortName(players[analysis.moverOf(index)], NAME_WIDTH);
  window.write(0, 0, `${played}. ${mover}: ${game.formatMove(moves[index])}`, BOLD);
  if (!remark) return;
  if (!remark.grade) return void window.paragraph(1, remark.explanation.sentence);
  if (showsMissed && remark.missed)
    return void window.paragraph(window.paragraph(1, text.instead, look.good), remark.missed.sentence);
  const next = window.paragraph(
    1,
    gradeLine(analysis, remark, index),
    analysis.mistakes.includes(index) ? look.bad : look.muted,
  );
  window.paragraph(
    window.paragraph(next, remark.explanation.sentence),
    reviewText.better(remark.best.map(game.formatMove)),
    look.good,
  );
}

/** Each player's accuracy, the graph of the game, and the coach's words on the last move. */
export function drawReview<G extends GameTypes>(panel: Window, app: App<G>, view: ReviewView<G>): void {
  const { analysis } = view;
  const { players } = analysis.match;
  const inside = panel.box(reviewText.review, app.look.muted);
  const graphRows = clamp(inside.height - players.length - COMMENT_ROWS, GRAPH_ROWS.fewest, GRAPH_ROWS.most);
  const [accuracies, graph, comment] = inside.rows(
    [players.length, graphRows & ~1, REST],
    inside.height > 22 ? 1 : 0,
  );
  players.forEach((_, seat) => drawAccuracy(accuracies.row(seat), app, analysis, seat as Seat));
  drawGraph(graph, app, analysis, view.played, view.goTo);
  drawComment(comment, app, view);
}
