import type { App } from '../../app';
import { t, type Wording } from '../../basics';
import type { GameTypes, Lesson, Match, Slide } from '../../game';
import { Animator, keysText, onKey, Pages, PLAIN, unlisted } from '../../terminal';
import type { Cancel, KeyRow, Scene, StyledText, Window } from '../../terminal';
import { PuzzleScene } from '../puzzles/scene';
import { Course, exerciseOf, slideMatch } from './lessons';
import { courseText } from './text';

/** The first move waits for the player to have seen the position. */
const PAUSES_MS = { first: 1500, later: 800 };

/** The rows that the text asks for under a board. */
const TEXT_ROWS = 7;

const text = {
  previous: t('previous', 'precedente'),
  again: t('show again', 'rivedi'),
  help: t(
    'A lesson shows an idea on the board, and then has exercises, the easiest first. It is done once you have solved them all. Exercises do not move your rating, so try freely.',
    "Una lezione mostra un'idea sul tavolo, e poi ha degli esercizi, dal più facile. È finita quando li hai risolti tutti. Gli esercizi non cambiano l'Elo: prova pure.",
  ),
};

function exerciseScene<G extends GameTypes>(
  app: App<G>,
  lesson: Lesson<G>,
  setup: G['setup'],
  [id, ...later]: readonly string[],
): Scene {
  const { exercises } = lesson;
  return new PuzzleScene(app, exerciseOf(app.game, id), {
    title: lesson.title,
    help: text.help,
    place: `lesson ${lesson.id}`,
    corner: () => courseText.exercise(exercises.indexOf(id) + 1, exercises.length),
    next() {
      if (later.length > 0) return app.replace(exerciseScene(app, lesson, setup, later));
      const open = exercises.length - new Course(app.context, setup).solvedCount(lesson);
      app.pop();
      app.inform(open > 0 ? courseText.stillOpen(open) : courseText.lessonDone);
    },
  });
}

/** A lesson's slides, each on a board that plays its moves. The exercises take its place after the last. */
export class LessonScene<G extends GameTypes> implements Scene {
  private index = 0;
  private match: Match<G>;
  private readonly pages = new Pages();
  private readonly animator: Animator;
  private cancelPause: Cancel | undefined;

  /** `setup` gives the lesson's grid. */
  constructor(
    private readonly app: App<G>,
    private readonly lesson: Lesson<G>,
    private readonly setup: G['setup'],
  ) {
    this.match = slideMatch(app.context, this.slide);
    this.animator = new Animator(app, () => this.playAfter(PAUSES_MS.later));
  }

  get place(): string {
    return `lesson ${this.lesson.id}`;
  }

  enter(): void {
    this.playSlide();
  }

  leave(): void {
    this.animator.stop();
    this.cancelPause?.();
  }

  title(): Wording {
    return this.lesson.title;
  }

  corner(): StyledText {
    return [courseText.page(this.index + 1, this.lesson.slides.length), PLAIN];
  }

  keys(): KeyRow[] {
    const { index, pages } = this;
    const isLast = index === this.lesson.slides.length - 1 && pages.shown >= pages.count - 1;
    return [
      onKey('drop', isLast ? courseText.exercises : keysText.next, () => this.turn(1)),
      unlisted('right', () => this.turn(1)),
      onKey('left', text.previous, () => this.turn(-1), index + pages.shown > 0),
      onKey('again', courseText.exercises, () => this.startExercises(), !isLast),
      onKey('retry', text.again, () => this.playSlide(), this.slide.play.length > 0),
    ];
  }

  help(): Wording[] {
    return [text.help];
  }

  draw(body: Window): void {
    const { match, slide } = this;
    const { game, look } = this.app;
    const { frame } = this.animator;
    const hasPlayed = match.played === match.moves.length && frame === undefined;
    const marks = hasPlayed ? { cells: slide.cells, lines: slide.lines } : { cells: [] };
    const explanation = { sentence: slide.text, continuation: [], ...marks };
    const { lower } = game.draw(body, { match, look, frame, explanation, panelRows: TEXT_ROWS });
    this.pages.draw(lower, lower.panel('', look.accent), [[slide.text, PLAIN]], look);
    body.onClick(() => this.turn(1));
  }

  private get slide(): Slide<G> {
    return this.lesson.slides[this.index];
  }

  private turn(step: 1 | -1): void {
    const { pages, lesson } = this;
    if (pages.shown + step >= 0 && pages.shown + step < pages.count) pages.shown += step;
    else if (this.index + step === lesson.slides.length) this.startExercises();
    else {
      this.playSlide(Math.max(0, this.index + step));
      pages.shown = 0;
    }
  }

  private playSlide(index = this.index): void {
    const slide = this.lesson.slides[index];
    this.match = { ...slideMatch(this.app.context, slide), played: slide.moves.length };
    this.index = index;
    this.leave();
    this.playAfter(PAUSES_MS.first);
  }

  private playAfter(milliseconds: number): void {
    const { app, match } = this;
    if (match.played === match.moves.length) return;
    this.cancelPause = app.after(milliseconds, () => {
      this.match = { ...match, played: match.played + 1 };
      this.animator.start(app.allowsAnimation() ? app.game.animation(this.match) : []);
    });
  }

  private startExercises(): void {
    const { app, lesson, setup } = this;
    app.replace(exerciseScene(app, lesson, setup, new Course(app.context, setup).toSolve(lesson)));
  }
}
