import type { GameTypes } from '../../core/rules';
import { sectionsOf } from '../../learn/report';
import { statisticsOf } from '../../learn/statistics';
import { alignColumns } from '../../screen/columns';
import { BOLD, PLAIN } from '../../screen/style';
import type { Span } from '../../screen/window';
import { learnText as text } from '../../text/learn';
import { escapeHint } from '../../ui/keymap';
import type { Scene } from '../../ui/scene';
import { Scroller } from '../../ui/scroller';
import type { App } from '../app';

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
