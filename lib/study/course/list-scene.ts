import { rememberChoices, type App } from '../../app';
import { join, present, sum, t, wrapAround, type Wording } from '../../basics';
import { optionsWith, type GameTypes, type Lesson, type SetupOption } from '../../game';
import { directionOf, fingerGap, keysText, List, onKey, PLAIN, REST } from '../../terminal';
import type { KeyRow, MenuItem, Scene, StyledText, Window } from '../../terminal';
import { openFreshPuzzle } from '../puzzles/sets';
import { LessonScene } from './lesson-scene';
import { Course } from './lessons';
import { courseText } from './text';

const WIDTH = 66;
const NUMBER_WIDTH = 6;
const COUNT_WIDTH = 6;

const text = {
  practise: t('more puzzles on this', 'altri problemi su questo'),
};

/** The lessons in their order, with how many exercises of each are solved. */
export class CourseScene<G extends GameTypes> implements Scene {
  private course: Course<G>;
  private readonly list: List<Lesson<G>>;

  constructor(
    private readonly app: App<G>,
    setup?: G['setup'],
  ) {
    this.course = new Course(app.context, setup);
    this.list = new List(app, () => this.course.lessons, { open: (lesson) => this.open(lesson) });
    this.select(this.course.next);
  }

  /** A lesson that has just been finished gives way to the next. */
  enter(): void {
    const wasDone = this.course.isDone(this.lesson);
    this.course = new Course(this.app.context, this.course.setup);
    if (!wasDone && this.course.isDone(this.lesson))
      this.select(this.course.lessons.slice(this.list.index).find((lesson) => !this.course.isDone(lesson)));
  }

  title(): Wording {
    return courseText.course;
  }

  corner(): StyledText | null {
    const { grid } = this;
    return grid ? [join(['◄ ', grid.field.describe(grid.value), ' ►']), this.app.look.accent] : null;
  }

  keys(): KeyRow[] {
    const { app, list, course } = this;
    const { theme } = this.lesson;

    return present(
      ...list.keys(),
      onKey('drop', keysText.open, list.open),
      this.grid && onKey('right left', this.grid.field.label, (input) => this.changeGrid(directionOf(input))),
      theme && onKey('again', text.practise, () => openFreshPuzzle(app, { setup: course.setup, theme })),
    );
  }

  open(lesson: Lesson<G>): void {
    this.select(lesson);
    this.app.push(new LessonScene(this.app, lesson, this.course.setup));
  }

  draw(body: Window): void {
    const { course } = this;
    const { look } = this.app;
    const { lessons } = course;

    const titleWidth = Math.min(WIDTH, body.width) - 4 - NUMBER_WIDTH - COUNT_WIDTH;
    const heightOf = ({ title }: Lesson<G>): number => body.wrap(title, titleWidth).length;
    const rows = sum(lessons.map(heightOf));
    const gap = fingerGap(body, lessons.length, rows - lessons.length + 2);
    const box = body.upTo(WIDTH, rows + gap * (lessons.length - 1) + 2);
    const drawLesson = (row: Window, lesson: Lesson<G>, isSelected: boolean, index: number): void => {
      const style = isSelected ? { ...look.accent, inverse: true } : PLAIN;
      const [label, count] = row.columns([REST, COUNT_WIDTH]);
      label.fill(style).write(0, 0, `${isSelected ? '►' : ' '}${String(index + 1).padStart(3)}`, style);
      label.sub(NUMBER_WIDTH, 0).paragraph(0, lesson.title, style);
      if (course.isDone(lesson)) count.right(0, courseText.done, look.good);
      else count.right(0, `${course.solvedCount(lesson)}/${lesson.exercises.length}`, look.muted);
    };
    this.list.draw(box.box(courseText.progress(course.doneCount, lessons.length), look.muted), drawLesson, {
      box,
      gap,
      heightOf,
    });
  }

  private get lesson(): Lesson<G> {
    return this.course.lessons[this.list.index];
  }

  /** The flag that chooses between the game's courses, if it has several. */
  private get grid(): { name: string; value: string; field: NonNullable<SetupOption['field']> } | undefined {
    const [[name, { field } = { field: undefined }] = []] = Object.entries(
      optionsWith(this.app.game, 'isSetting'),
    );
    return name && field ? { name, field, value: String(Reflect.get(this.course.setup, name)) } : undefined;
  }

  private select(lesson?: Lesson<G>): void {
    if (lesson) this.list.select(this.course.lessons.findIndex(({ id }) => id === lesson.id));
  }

  private changeGrid(step: number): void {
    const { grid } = this;
    const { context, game } = this.app;
    if (!grid) return;
    const { presets } = grid.field;
    const flags = { [grid.name]: presets[wrapAround(presets.indexOf(grid.value) + step, presets.length)] };
    this.course = new Course(context, game.setupOf(flags));
    this.list.select(0);
    this.select(this.course.next);
    rememberChoices(context, 'course', flags);
  }
}

/** The main menu's entry. */
export function courseItem<G extends GameTypes>(app: App<G>): MenuItem {
  const course = new Course(app.context);
  const detail = courseText.progress(course.doneCount, course.lessons.length);
  return { label: courseText.course, detail, choose: () => app.push(new CourseScene(app)) };
}
