import type { App } from '../../app';
import { clamp, type Wording } from '../../basics';
import { GRADES, type GameTypes, type Seat } from '../../game';
import { BOLD, PLAIN, REST, type Pages, type StyledText, type Window } from '../../terminal';
import { percent, type Analysis } from './analysis';
import { drawGraph } from './graph';
import { GRADE_MARKS } from './text';

const COMMENT_ROWS = 9;
const GRAPH_ROWS = { fewest: 4, most: 16 };

/** What the review is showing. */
export interface ReviewView<G extends GameTypes> {
  readonly analysis: Analysis<G>;
  readonly played: number;
  readonly title: Wording;
  readonly words: readonly StyledText[];
  /** The graph in place of the words, where there is no room for both. */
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

/** The rows that the review asks for under a board. */
export const REVIEW_ROWS = 7;

/** Each player's accuracy, the graph of the game, and the coach's words. Where the words leave no room for the graph, it shows one or the other, and returns false. */
export function drawReview<G extends GameTypes>(panel: Window, app: App<G>, view: ReviewView<G>): boolean {
  const { analysis, title, words, pages, showsGraph } = view;
  const { players } = analysis.match;
  const inside = panel.panel(title, app.look.muted);
  const gap = Number(inside.height > 22);
  const needed = words.flatMap(([wording]) => inside.wrap(wording)).length;
  const room = inside.height - players.length - 2 * gap;
  const hasRoom = room - Math.max(needed, REVIEW_ROWS) >= GRAPH_ROWS.fewest;
  const wordRows = hasRoom ? Math.max(needed, COMMENT_ROWS) : 0;
  const graphRows =
    hasRoom || showsGraph ? clamp(room - wordRows, GRAPH_ROWS.fewest, GRAPH_ROWS.most) & ~1 : 0;
  const accuracyRows = graphRows > 0 || room >= Math.max(needed, COMMENT_ROWS) ? players.length : 0;
  const [accuracies, graph, comment] = inside.rows([accuracyRows, graphRows, REST], gap);
  if (accuracyRows > 0)
    players.forEach((_, seat) => drawAccuracy(accuracies.row(seat), app, analysis, seat as Seat));
  if (graphRows > 0) drawGraph(graph, app, analysis, view.played, view.goTo);
  if (hasRoom || !showsGraph) pages.draw(panel, comment, words, app.look);
  return hasRoom;
}
