import { GRADES } from '../../game/coach';
import { clamp } from '../../basics/numbers';
import type { GameTypes } from '../../game/rules';
import type { Seat } from '../../game/seat';
import { shortName } from '../../game/names';
import { percent, type Analysis } from './analysis';
import { GRADE_MARKS } from '../record/report';
import { REST } from '../../terminal/drawing/layout';
import { BOLD, PLAIN } from '../../terminal/drawing/style';
import type { Span, Window } from '../../terminal/drawing/window';
import { learnText as text } from '../text';
import { join } from '../../basics/text';
import type { App } from '../../app/app';
import { drawGraph } from './graph';

const COMMENT_ROWS = 8;
const GRAPH_ROWS = { fewest: 4, most: 16 };
const NAME_WIDTH = 14;

function drawCard<G extends GameTypes>(
  row: Window,
  { game, look }: App<G>,
  analysis: Analysis<G>,
  seat: Seat,
): void {
  const { players, setup } = analysis.match;
  const card = analysis.cardOf(seat);
  const counts = GRADES.map((grade): Span => [
    ` ${String(card.grades[grade]).padStart(2)}${GRADE_MARKS[grade]}`,
    card.grades[grade] > 0 ? PLAIN : look.muted,
  ]);
  const figures: Span[] = [[card.moves > 0 ? ` ${percent(card)}%` : '', BOLD], ...counts];
  const [name, rest] = row.columns([REST, Math.min(row.width, row.measure(figures))]);
  name.write(0, 0, players[seat].name, { fg: game.seatColor(look, setup, seat), bold: true });
  rest.write(0, 0, figures);
}

function drawComment<G extends GameTypes>(
  window: Window,
  { game, look }: App<G>,
  analysis: Analysis<G>,
  index: number,
): void {
  if (index < 0) return window.write(0, 0, text.atStart, look.muted);
  const { players, moves } = analysis.match;
  const remark = analysis.remarks[index];
  window.write(
    0,
    0,
    `${index + 1}. ${shortName(players[analysis.moverOf(index)], NAME_WIDTH)}: ${game.formatMove(moves[index])}`,
    BOLD,
  );
  if (!remark) return;
  const { grade, explanation, best, loss } = remark;
  if (!grade) return void window.paragraph(1, explanation.sentence);
  const cost = game.coaching.estimate?.loss(loss);
  const next = window.paragraph(
    1,
    join([join([GRADE_MARKS[grade], text.grades[grade]], ' '), ...(cost ? [cost] : [])], ', '),
    look.bad,
  );
  const [reason] = window.rows([REST, 1]);
  window.write(
    0,
    reason.paragraph(next, explanation.sentence),
    text.better(best.map(game.formatMove)),
    look.good,
  );
}

/** Each player's mistakes, the graph of the game, and the coach's words on the last move. */
export function drawReview<G extends GameTypes>(
  panel: Window,
  app: App<G>,
  analysis: Analysis<G>,
  played: number,
  goTo: (played: number) => void,
): void {
  const { players } = analysis.match;
  const inside = panel.box(text.review, app.look.muted);
  const cardRows = players.length + 1;
  const graphRows = clamp(inside.height - cardRows - COMMENT_ROWS, GRAPH_ROWS.fewest, GRAPH_ROWS.most);
  const [cards, graph, comment] = inside.rows([cardRows, graphRows & ~1, REST], inside.height > 22 ? 1 : 0);
  players.forEach((_, seat) => drawCard(cards.row(seat), app, analysis, seat as Seat));
  cards.right(players.length, text.gradesKey, app.look.muted);
  drawGraph(graph, app, analysis, played, goTo);
  drawComment(comment, app, analysis, played - 1);
}
