import { UsageError, type Command, type Invocation } from '../../app';
import { excerpt, join, say, t, type Text } from '../../basics';
import { optionsWith, type Game, type GameTypes, type Lesson } from '../../game';
import { alignColumns } from '../../terminal';
import { Course } from './lessons';
import { teachByLines } from './lines';
import { CourseScene } from './list-scene';
import { courseText } from './text';

const text = {
  command: t('Follow the course', 'Segui il corso'),
  lesson: t('Its name or its number', 'Il suo nome o il suo numero'),
  unknown: (typed: string, names: string): Text =>
    t(`There is no lesson "${typed}", only: ${names}`, `Non c'è una lezione "${typed}", ma solo: ${names}`),
};

async function listLessons<G extends GameTypes>(
  { context: { locale }, output }: Invocation<G>,
  course: Course<G>,
): Promise<void> {
  const { lessons } = course;
  const toJson = (lesson: Lesson<G>): object => {
    const { id, title, theme, exercises } = lesson;
    return { lesson: id, title: say(title, locale.language), theme, exercises, done: course.isDone(lesson) };
  };
  if (output.json) return output.objects(lessons.map(toJson));
  const rows = lessons.map((lesson, index) => [
    String(index + 1).padStart(2),
    lesson.id,
    lesson.title,
    course.isDone(lesson)
      ? courseText.done
      : join([`${course.solvedCount(lesson)}/${lesson.exercises.length} `, courseText.exercises]),
  ]);
  await output.lines(alignColumns(rows, locale));
}

export const learnCommand = <G extends GameTypes>(game: Game<G>): Command<G> => ({
  name: 'learn',
  operands: { '[LESSON]': text.lesson },
  get suggestions() {
    return game.course?.(game.setupOf({})).map(({ id }) => id);
  },
  description: text.command,
  options: optionsWith(game, 'isSetting'),
  async run(invocation) {
    const { context, args, fullScreen } = invocation;
    const course = new Course(context, game.setupOf(context.withUsualFlags(args)));
    const lesson = course.lessons.find(({ id }, index) =>
      [id, String(index + 1)].includes(args.LESSON?.toLowerCase() ?? ''),
    );
    if (args.LESSON !== undefined && !lesson)
      throw new UsageError(text.unknown(excerpt(args.LESSON), course.lessons.map(({ id }) => id).join(', ')));
    if (fullScreen)
      return fullScreen((app) => {
        const list = new CourseScene(app, course.setup);
        app.push(list);
        if (lesson) list.open(lesson);
      });
    await (lesson ? teachByLines(invocation, lesson) : listLessons(invocation, course));
    return 0;
  },
});
