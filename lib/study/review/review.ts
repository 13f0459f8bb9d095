import type { App } from '../../app';
import { clamp, insist, join, present, sentences, type Wording } from '../../basics';
import { isOver, storyOf, type GameTypes, type Lesson, type Match } from '../../game';
import {
  Animator,
  beforeAnyKey,
  directionOf,
  isDigit,
  keysText,
  mainKeysOf,
  onCommand,
  onKey,
  Pace,
  Pages,
  PLAIN,
  unlisted,
} from '../../terminal';
import type { Input, KeyRow, Scene, StyledText, Window } from '../../terminal';
import { LessonScene } from '../course/lesson-scene';
import { lessonFor } from '../course/lessons';
import { Analysis, nextMistake, nextOwnMistake } from './analysis';
import { BoardScene, sideLinesOf, type SideLines } from './board';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';
import { Analyser } from './recording';
import { retryMistakes } from './retry';
import { drawReview, REVIEW_ROWS } from './review-panel';
import { storyOfMove, type Picture } from './story';
import { lessonToPractise, summaryOf } from './summary';
import { reviewText as text } from './text';

const PAGE = 10;

/** An analysis board, from which whatever is on it can be reviewed. */
export const boardScene = <G extends GameTypes>(
  app: App<G>,
  match: Match<G>,
  sideLines = sideLinesOf(match),
  firstMove?: G['move'],
): Scene =>
  new BoardScene(app, match.played, {
    sideLines,
    firstMove,
    review: (game) => app.push(new ReviewScene(app, new Analysis(app.context, game))),
  });

/** Opens on a summary, or else after `played` moves, and steps through a game with the coach's remark on each move. */
export class ReviewScene<G extends GameTypes> implements Scene {
  private played: number;
  private showsSummary: boolean;
  /** Which picture of the last move's story is shown. */
  private step = 0;
  /** Every frame and every key needs the pictures, so they are kept until the move or the analysis changes. */
  private made: { readonly of: string; readonly pictures: Picture<G>[] } | undefined;
  /** Missing while the panel has room for both the graph and the coach's words. */
  private showsGraph: boolean | undefined;
  private readonly pages = new Pages();
  private readonly sideLines: SideLines<G>;
  private readonly analyser: Analyser<G>;
  private readonly animator: Animator;
  private readonly pace: Pace;

  constructor(
    private readonly app: App<G>,
    private readonly analysis: Analysis<G>,
    played?: number,
  ) {
    this.played = played ?? analysis.match.played;
    this.showsSummary = played === undefined;
    this.sideLines = sideLinesOf(analysis.match);
    this.analyser = new Analyser(app, analysis, { inView: () => this.played - 1 });
    this.animator = new Animator(app, () => this.keepPlaying());
    this.pace = new Pace(app, true);
  }

  enter(): void {
    this.analyser.start();
    this.keepPlaying();
  }

  leave(): void {
    for (const running of [this.animator, this.pace, this.analyser]) running.stop();
  }

  title(): Wording {
    return join([text.review, this.app.game.describeSetup(this.analysis.match.setup)], ', ');
  }

  corner(): StyledText {
    return [this.showsSummary ? text.summary : text.position(this.played, this.length), PLAIN];
  }

  status(): StyledText | null {
    const { game, look } = this.app;
    const { known } = this.analysis;
    if (known < this.length) return [text.analysing(known, this.length), look.muted];
    const { lesson, showsSummary } = this;
    const key = mainKeysOf(this.app.keymap, ['lesson']);
    if (lesson && key && !showsSummary) return [join([text.lesson(lesson.title), ' (', key, ')']), PLAIN];
    if (!isOver(this.match))
      return game.coaching.estimate ? [game.coaching.estimate.caveat, look.muted] : null;
    return [sentences(storyOf(game, this.match)), look.accent];
  }

  keys(): KeyRow[] {
    const { app, analysis, pace, lesson, match, step } = this;
    const better = this.pictures.findIndex(({ isBetter }) => isBetter);
    // From the summary, the mistakes are gone through from the first.
    const inView = this.showsSummary ? -1 : this.played - 1;
    const jumpTo = (index: number): void => this.jump(index + 1 - this.played);
    const toBoard = ({ key }: Input): boolean => {
      const move = isDigit(key) ? app.game.controls.shortcut?.(key) : undefined;
      if (isDigit(key) && move === undefined) return false;
      app.push(boardScene(app, match, this.sideLines, move));
      return true;
    };
    const toLesson = (shown: Lesson<G>): void => app.push(new LessonScene(app, shown, match.setup));
    const toPosition = (): void =>
      app.push(positionScene(app, match, (typed) => app.push(boardScene(app, typed))));

    return present(
      beforeAnyKey(() => this.animator.finish()),
      onKey(
        'enter',
        step > 0 || this.pages.count > 1 || (better < 0 && !this.showsSummary) ? keysText.next : text.show,
        () => this.goOn(),
      ),
      onKey('right left', keysText.step, (input) => this.move(directionOf(input))),
      step > 0 && unlisted('escape', () => void (this.step = 0)),
      unlisted('undo redo', ({ command }) => this.jump(command === 'undo' ? -1 : 1)),
      onKey('next previous', text.myMistake, (input) =>
        jumpTo(nextOwnMistake(analysis, inView, directionOf(input) > 0)),
      ),
      ...pace.keys(() => this.changePace()),
      onKey('down up', text.mistakes, (input) =>
        jumpTo(nextMistake(analysis, inView, directionOf(input) > 0)),
      ),
      onKey(
        'first last',
        text.startAndEnd,
        ({ command }) => this.jump(command === 'first' ? -Infinity : Infinity),
        false,
      ),
      onKey('pageup pagedown', text.tenMoves, ({ key }) => this.jump(key === 'pageup' ? -PAGE : PAGE), false),
      onCommand('playOn', () => playFromHere(app, match), pace.paused),
      onCommand('board', toBoard, pace.paused),
      unlisted('0-9', toBoard),
      lesson && onCommand('lesson', () => toLesson(lesson), pace.paused),
      onCommand('retry', () => retryMistakes(app, analysis, inView), pace.paused),
      better > 0 && onKey('solution', text.betterMove, () => this.show(better), pace.paused),
      !this.showsSummary && onKey('review', text.summaryKey, () => this.toSummary(), pace.paused),
      this.showsGraph !== undefined &&
        onKey(
          'filter',
          this.showsGraph ? text.comment : text.graph,
          () => void (this.showsGraph = !this.showsGraph),
        ),
      onKey('position', text.positionKey, toPosition, false),
    );
  }

  help(): Wording[] {
    return [text.accuracyLegend, ...this.app.game.coaching.legend];
  }

  draw(body: Window): void {
    const { app, analysis, played, pages, showsGraph = false } = this;
    const { frame } = this.animator;
    const { match, explanation, better, words } = this.pictures[this.step] ?? this.pictures[0];
    const shown = frame === undefined ? { explanation, review: { better } } : { frame, review: {} };
    body.onClick(() => this.goOn());
    const { whole } = app.game.draw(body, { ...shown, match, look: app.look, panelRows: REVIEW_ROWS });
    // Where the board has left too little, the graph covers it.
    const panel = showsGraph && whole.height < REVIEW_ROWS ? body : whole;
    const goTo = (target: number): void => this.jump(target - played);
    const isDecisive = analysis.known === this.length && analysis.sureDecisive === played - 1;
    const title = this.showsSummary ? text.summary : isDecisive ? text.decisiveMove : text.review;
    const hasRoom = drawReview(panel, app, { analysis, played, title, words, showsGraph, pages, goTo });
    this.showsGraph = hasRoom && panel === whole ? undefined : showsGraph;
  }

  private get pictures(): Picture<G>[] {
    const { app, analysis, played, showsSummary } = this;
    const of = `${played} ${showsSummary} ${analysis.known}`;
    if (this.made?.of !== of)
      this.made = {
        of,
        pictures: showsSummary ? [summaryOf(app, analysis)] : storyOfMove(app, analysis, played - 1),
      };
    return this.made.pictures;
  }

  /** One key leads through everything that matters: each page and step of each deciding moment, and back to the summary. */
  private goOn(): void {
    const { pages, analysis, showsSummary } = this;
    if (pages.shown < pages.count - 1 && !this.showsGraph) return void pages.shown++;
    if (this.step < this.pictures.length - 1) return this.show(this.step + 1);
    insist(analysis.known === this.length, text.stillAnalysing);
    const moment = analysis.moments.find((index) => showsSummary || index >= this.played);
    if (moment !== undefined) this.jump(moment + 1 - this.played);
    else if (showsSummary && pages.count === 1) this.jump(-Infinity);
    else this.toSummary();
  }

  /** The arrows go through a story once it is open, and else through the game, which the summary ends. */
  private move(by: number): void {
    if (this.step > 0) this.show((this.step + by) % this.pictures.length);
    else if (by > 0 && this.played === this.length) this.toSummary();
    else this.jump(by);
  }

  private show(step: number): void {
    this.jump(0);
    this.step = step;
  }

  private toSummary(): void {
    this.jump(Infinity);
    this.animator.stop();
    this.showsSummary = true;
    this.pages.shown = 0;
  }

  private changePace(): void {
    [this.showsSummary, this.step] = [false, 0];
    if (!this.pace.paused && this.played === this.length) this.played = 0;
    this.keepPlaying();
  }

  private get match(): Match<G> {
    return { ...this.analysis.match, played: this.played };
  }

  private get length(): number {
    return this.analysis.remarks.length;
  }

  private get lesson(): Lesson<G> | undefined {
    const { analysis } = this;
    if (this.showsSummary) return analysis.known === this.length ? lessonToPractise(analysis) : undefined;
    return lessonFor(this.app.game, analysis.match.setup, analysis.remarks[this.played - 1]?.reason ?? null);
  }

  private jump(moves: number): void {
    const from = this.played;
    [this.showsSummary, this.step] = [false, 0];
    this.showsGraph &&= moves !== 0;
    this.pace.paused = true;
    this.pace.stop();
    this.played = clamp(from + moves, 0, this.length);
    // After a failure, this is what sets the work going again.
    this.analyser.start();
    if (moves === 1 && this.played > from) this.animate();
  }

  private animate(): void {
    const { app } = this;
    this.animator.start(!this.pace.isHurried && app.allowsAnimation() ? app.game.animation(this.match) : []);
  }

  private keepPlaying(): void {
    if (this.played === this.length) this.pace.paused = true;
    this.pace.schedule(() => {
      this.played++;
      this.analyser.start();
      this.animate();
    });
  }
}
