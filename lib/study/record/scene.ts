import type { GameTypes } from '../../game/rules';
import { sectionsOf } from './report';
import { statisticsOf } from './statistics';
import { alignColumns } from '../../terminal/drawing/columns';
import { BOLD, PLAIN } from '../../terminal/drawing/style';
import type { Span } from '../../terminal/drawing/window';
import { learnText as text } from '../text';
import { escapeHint } from '../../terminal/widgets/keymap';
import type { Scene } from '../../terminal/widgets/scene';
import { Scroller } from '../../terminal/widgets/scroller';
import type { App } from '../../app/app';

const WIDTH = 80;
const CHART = /([▁-█▒░]+)/;

export function statisticsScene<G extends GameTypes>(app: App<G>): Scene {
  const { look, locale } = app;
  const statistics = statisticsOf(app.context);
  const withCharts = (line: string): Span[] =>
    `  ${line}`.split(CHART).map((part, index) => [part, index % 2 ? { fg: look.accent.fg } : PLAIN]);
  const lines = sectionsOf(app.game, statistics, locale.ascii)
    .flatMap(({ heading, rows }): Span[][] => [
      [],
      [[heading, BOLD]],
      ...alignColumns(rows, locale).map(withCharts),
    ])
    .slice(1);
  const scroller = new Scroller();
  return {
    title: () => text.statistics,
    status: () => (statistics.notice ? [statistics.notice, look.bad] : null),
    hints: () => [...scroller.hints(), ...app.hint('help'), escapeHint()],
    help: () => ({ paragraphs: [text.statisticsHelp] }),
    press: (input) => scroller.press(input),
    draw: (body) => scroller.draw(body.centered(WIDTH, Math.min(body.height, lines.length + 2)), lines, look),
  };
}
