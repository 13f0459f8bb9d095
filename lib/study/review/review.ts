import type { App } from '../../app';
import { clamp, join, sentences, type Wording } from '../../basics';
import { isOver, storyOf, type GameTypes, type Lesson, type Match, type Remark } from '../../game';
import { Animator, escapeHint, isDigit, keyLabel, keysText, Pace, PLAIN } from '../../terminal';
import type { Help, Input, KeyHint, Scene, StyledText, Window } from '../../terminal';
import { LessonScene } from '../course/lesson-scene';
import { flagsOf, lessonFor } from '../course/lessons';
import { Analyser } from './analyser';
import { Analysis } from './analysis';
import { BoardScene, sideLinesOf } from './board';
import { nextMistake, nextOwnMistake } from './next-mistake';
import { playFromHere } from './play-from-here';
import { positionScene } from './position';
import { retryMistakes } from './retry';
import { drawReview } from './review-panel';
import type { SideLines } from './side-lines';
import { reviewText as text } from './text';

const PAGE = 10;
const JUMPS: Record<string, number> = {
  left: -1,
  undo: -1,
  right: 1,
  redo: 1,
  first: -Infinity,
  last: Infinity,
  pageup: -PAGE,
  pagedown: PAGE,
};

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
    const [key] = this.app.hint('lesson')[0] ?? [];
    if (lesson && key) return [join([text.lesson(lesson.title), ' (', key, ')']), PLAIN];
    if (!isOver(this.match))
      return game.coaching.estimate ? [game.coaching.estimate.caveat, look.muted] : null;
    return [sentences(storyOf(game, this.match)), look.accent];
  }

  hints(): KeyHint[] {
    const { app, pace } = this;
    const missed =
      this.remark?.grade && this.remark.missed
        ? app.hint('solution', this.showsMissed ? text.played : text.betterMove)
        : [];
    const still = [
      ...app.hint('playOn'),
      ...app.hint('board'),
      ...(this.lesson ? app.hint('lesson') : []),
      ...app.hint('retry'),
      ...missed,
    ];
    return [
      ['←→', keysText.step, { key: 'right', command: 'right' }],
      ['Tab', text.myMistake, { key: 'tab', command: 'next' }],
      ...pace.hints(),
      ['↑↓', text.mistakes, { key: 'down', command: 'down' }],
      ...(pace.paused ? still : []),
      ...app.hint('help'),
      escapeHint(),
    ];
  }

  help(): Help {
    const { keyRow, game } = this.app;
    return {
      paragraphs: [sentences(game.coaching.legend[0], text.accuracyLegend), ...game.coaching.legend.slice(1)],
      keys: [
        keyRow(['left', 'right'], keysText.step),
        keyRow(['up', 'down'], text.mistakes),
        keyRow(['next'], text.myMistake),
        keyRow(['first', 'last'], text.startAndEnd),
        ['PgUp PgDn', text.tenMoves],
        [keyLabel('space'), text.autoplay],
        keyRow(['retry'], text.retryMistakes),
        keyRow(['solution'], text.betterMove),
        keyRow(['lesson']),
        keyRow(['board'], text.boardKey),
        keyRow(['playOn']),
        keyRow(['position'], text.positionKey),
        keyRow(['quit'], keysText.back),
      ],
    };
  }

  draw(body: Window): void {
    const { app, analysis, match, played, showsMissed } = this;
    const { frame } = this.animator;
    const remark = frame === undefined ? this.remark : undefined;
    const shown = showsMissed
      ? { match: { ...match, played: played - 1 }, explanation: remark?.missed }
      : { match, remark, explanation: remark?.explanation, frame };
    const { whole } = app.game.draw(body, { ...shown, look: app.look });
    drawReview(whole, app, { analysis, played, showsMissed, goTo: (target) => this.jump(target - played) });
  }

  press(input: Input): boolean {
    const { app, analysis, remark, lesson } = this;
    const { key, command } = input;
    const inView = this.played - 1;
    const shortcut = isDigit(key) ? app.game.controls.shortcut?.(key) : undefined;
    this.animator.finish();
    if (this.pace.press(input)) {
      this.guided = this.showsMissed = false;
      if (!this.pace.paused && this.played === this.length) this.played = 0;
      this.keepPlaying();
    } else if ((command ?? key) in JUMPS) this.jump(JUMPS[command ?? key]);
    else if (command === 'up' || command === 'down')
      this.jump(nextMistake(analysis, inView, command === 'down') - inView);
    else if (command === 'next' || command === 'previous')
      this.jump(nextOwnMistake(analysis, inView, command === 'next') - inView);
    else if (command === 'solution' && remark?.grade && remark.missed) {
      this.showsMissed = !this.showsMissed && this.pace.paused;
      this.guided = false;
    } else if (command === 'lesson' && lesson)
      this.open(new LessonScene(app, lesson, flagsOf(app.game, analysis.match.setup)));
    else if (command === 'board' || command === 'drop' || shortcut !== undefined)
      this.open(boardScene(app, this.match, this.sideLines, shortcut));
    else if (command === 'retry') retryMistakes(app, analysis, inView);
    else if (command === 'playOn') playFromHere(app, this.match);
    else if (command === 'position')
      app.push(positionScene(app, this.match, (typed) => this.open(boardScene(app, typed))));
    else return false;
    return true;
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

  /** A game with no loser has no decisive move, so the player's costliest mistake stands in. */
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
    const { game, context } = this.app;
    this.animator.start(
      context.settings.current.animations && !this.pace.isHurried ? game.animation(this.match) : [],
    );
  }

  private keepPlaying(): void {
    if (this.played === this.length) this.pace.paused = true;
    this.pace.schedule(() => {
      this.played++;
      this.animate();
    });
  }

  private open(scene: Scene): void {
    this.guided = false;
    this.app.push(scene);
  }
}
