import type { App } from '../../app';
import { join, present, type Text, type Wording } from '../../basics';
import type { GameTypes, Lesson } from '../../game';
import type { Result } from '../../profile';
import { BOLD, flowColumns, onCommand, PLAIN, Scroller, Waiting } from '../../terminal';
import type { KeyRow, Scene, StyledText, Window } from '../../terminal';
import { LessonScene } from '../course/lesson-scene';
import { reviewAndRecord } from '../review/recording';
import { sectionsOf, suggestedLesson } from './report';
import { statisticsOf, type Statistics } from './statistics';
import { statisticsText as text } from './text';

const WIDTH = 80;
const CHART = /([▁-█▒░]+)/;

/** The statistics as they stand. Meanwhile the coach goes through the games that it has not seen, and they fill in. */
export class StatisticsScene<G extends GameTypes> implements Scene {
  private readonly waiting: Waiting;
  private readonly scroller = new Scroller();
  private readonly damage: Text | undefined;
  private unreviewed: Result<G>[] = [];
  private shown: { statistics: Statistics<G>; lesson?: Lesson<G> };
  /** The page as it was last laid out. */
  private page: { statistics: Statistics<G>; width: number; lines: StyledText[][] } | undefined;

  constructor(private readonly app: App<G>) {
    const { games, damaged } = app.context.library.list();
    app.context.record.results.adopt(games);
    this.damage = damaged[0]?.cause;
    this.waiting = new Waiting(app);
    this.shown = this.compose();
  }

  enter(): void {
    this.unreviewed = this.app.context.record.reviews.missing;
    this.catchUp();
  }

  leave(): void {
    this.waiting.stop();
  }

  title(): Wording {
    return text.statistics;
  }

  status(): StyledText | null {
    const { app, waiting, unreviewed, shown } = this;
    const problem = this.damage ?? (shown.statistics.unread > 0 && text.unreadLines(shown.statistics.unread));
    if (problem) return [problem, app.look.bad];
    if (!waiting.active || unreviewed.length === 0) return null;
    return [join([text.reviewing(unreviewed.length), waiting.spinner.glyph], ' '), app.look.muted];
  }

  keys(): KeyRow[] {
    const { app } = this;
    const { lesson } = this.shown;
    return present(
      ...this.scroller.keys(),
      lesson && onCommand('lesson', () => app.push(new LessonScene(app, lesson, app.context.usualSetup))),
    );
  }

  help(): Wording[] {
    return text.help;
  }

  draw(body: Window): void {
    const { statistics } = this.shown;
    const width = Math.min(WIDTH, body.width) - 4;
    if (this.page?.statistics !== statistics || this.page.width !== width)
      this.page = { statistics, width, lines: this.linesOf(body, width) };
    const { lines } = this.page;
    this.scroller.draw(body.upTo(WIDTH, lines.length + 2), lines, this.app.look);
  }

  private catchUp(): void {
    const [next, ...rest] = this.unreviewed;
    this.shown = this.compose();
    if (next)
      this.waiting.for(reviewAndRecord(this.app.context, next), () => {
        this.unreviewed = rest;
        this.catchUp();
      });
  }

  private compose(): typeof this.shown {
    const statistics = statisticsOf(this.app.context);
    return { statistics, lesson: suggestedLesson(statistics, this.app.context) };
  }

  private linesOf(body: Window, width: number): StyledText[][] {
    const { context, look, locale } = this.app;
    const withCharts = (line: string): StyledText[] =>
      `  ${line}`.split(CHART).map((part, index) => [part, index % 2 ? { fg: look.accent.fg } : PLAIN]);
    return sectionsOf(this.shown.statistics, context, width - 2)
      .flatMap(({ heading, rows }): StyledText[][] => [
        [],
        ...body.wrap(heading, width).map((line): StyledText[] => [[line, BOLD]]),
        ...flowColumns(rows, locale, width - 2)
          .flat()
          .map(withCharts),
      ])
      .slice(1);
  }
}
