import type { App } from '../../app';
import { clamp, join, present, sentences, type Wording } from '../../basics';
import { isOver, storyOf, type GameTypes, type Lesson, type Match, type Remark } from '../../game';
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

/** Steps through a game, with the coach's remark on each move. */
export class ReviewScene<G extends GameTypes> implements Scene {
  private played: number;
  /** Until the player takes over, the review goes to the decisive move as that comes to light. */
  private guided: boolean;
  private showsMissed = false;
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
    this.guided = played === undefined;
    this.sideLines = sideLinesOf(analysis.match);
    this.analyser = new Analyser(app, analysis, {
      inView: () => this.played - 1,
      progressed: () => this.guide(),
    });
    this.animator = new Animator(app, () => this.keepPlaying());
    this.pace = new Pace(app, true);
  }

  enter(): void {
    this.guide();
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
    return [text.position(this.played, this.length), PLAIN];
  }

  status(): StyledText | null {
    const { game, look } = this.app;
    const { known } = this.analysis;
    if (known < this.length) return [text.analysing(known, this.length), look.muted];
    const { lesson } = this;
    const key = mainKeysOf(this.app.keymap, ['lesson']);
    if (lesson && key) return [join([text.lesson(lesson.title), ' (', key, ')']), PLAIN];
    if (!isOver(this.match))
      return game.coaching.estimate ? [game.coaching.estimate.caveat, look.muted] : null;
    return [sentences(storyOf(game, this.match)), look.accent];
  }

  keys(): KeyRow[] {
    const { app, analysis, pace, remark, lesson, match } = this;
    const inView = this.played - 1;
    const jumpTo = (index: number): void => this.jump(index - inView);
    const toBoard = ({ key }: Input): boolean => {
      const move = isDigit(key) ? app.game.controls.shortcut?.(key) : undefined;
      if (isDigit(key) && move === undefined) return false;
      this.open(boardScene(app, match, this.sideLines, move));
      return true;
    };
    const toLesson = (shown: Lesson<G>): void => this.open(new LessonScene(app, shown, match.setup));
    const toPosition = (): void =>
      app.push(positionScene(app, match, (typed) => this.open(boardScene(app, typed))));
    const missedKey = this.showsMissed ? text.played : text.betterMove;
    return present(
      beforeAnyKey(() => this.animator.finish()),
      onKey('right left', keysText.step, (input) => this.jump(directionOf(input))),
      ...(this.showsGraph ? [] : this.pages.keys()),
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
      unlisted('drop 0-9', toBoard),
      lesson && onCommand('lesson', () => toLesson(lesson), pace.paused),
      onCommand('retry', () => retryMistakes(app, analysis, inView), pace.paused),
      remark?.grade && remark.missed && onKey('solution', missedKey, () => this.toggleMissed(), pace.paused),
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
    const [first, ...rest] = this.app.game.coaching.legend;
    return [sentences(first, text.accuracyLegend), ...rest];
  }

  draw(body: Window): void {
    const { app, analysis, match, played, showsMissed } = this;
    const { frame } = this.animator;
    const remark = frame === undefined ? this.remark : undefined;
    const shown = showsMissed
      ? { match: { ...match, played: played - 1 }, explanation: remark?.missed }
      : { match, remark, explanation: remark?.explanation, frame };
    const { showsGraph = false, pages } = this;
    const { whole } = app.game.draw(body, { ...shown, look: app.look, panelRows: REVIEW_ROWS });
    // Where the board has left too little, the graph covers it.
    const panel = showsGraph && whole.height < REVIEW_ROWS ? body : whole;
    const goTo = (target: number): void => this.jump(target - played);
    const hasRoom = drawReview(panel, app, { analysis, played, showsMissed, showsGraph, pages, goTo });
    this.showsGraph = hasRoom && panel === whole ? undefined : showsGraph;
  }

  private changePace(): void {
    this.guided = this.showsMissed = false;
    if (!this.pace.paused && this.played === this.length) this.played = 0;
    this.keepPlaying();
  }

  private toggleMissed(): void {
    this.showsMissed = !this.showsMissed && this.pace.paused;
    this.guided = false;
  }

  private get match(): Match<G> {
    return { ...this.analysis.match, played: this.played };
  }

  private get length(): number {
    return this.analysis.remarks.length;
  }

  private get remark(): Remark<G> | undefined {
    return this.analysis.remarks[this.played - 1];
  }

  private get lesson(): Lesson<G> | undefined {
    return lessonFor(this.app.game, this.analysis.match.setup, this.remark?.reason ?? null);
  }

  /** Goes to the decisive move or, in a game with no loser, to the player's costliest mistake. */
  private guide(): void {
    const target = this.analysis.decisive ?? this.analysis.ownMistakes.at(0);
    if (this.guided && target !== undefined) this.played = target + 1;
  }

  private jump(moves: number): void {
    const from = this.played;
    this.guided = this.showsMissed = false;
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

  private open(scene: Scene): void {
    this.guided = false;
    this.app.push(scene);
  }
}
