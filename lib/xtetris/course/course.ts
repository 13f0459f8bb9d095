// Reads the files in lessons/. docs/contributing/xtetris-puzzles.md says how to write one.
import lessonFiles from '#dist/lessons/xtetris.json';
import type { Text } from '../../basics';
import type { Cell, Lesson, Slide } from '../../game';
import { EMPTY_FIELD } from '../field';
import { notation } from '../puzzles/notation';
import { setupAt, stockOf } from '../puzzles/position';
import type { Setup } from '../rules';
import type { XTetris } from '../types';

interface DrawnPosition {
  /** The rows, top first, with `.` for an empty cell. In versus the opponent's row follows, after spaces. */
  readonly picture: readonly string[];
  /** A letter for each piece, as in `IIO`. */
  readonly stock: string;
  readonly scores?: readonly number[];
}

export interface SlideFile extends DrawnPosition {
  readonly text: Text;
  /** As in `O 0 7; L 3 9`: the moves that are made already, and those that are then shown one by one. */
  readonly moves?: string;
  readonly play?: string;
  /** Columns and rows from 1, as in `10,1 10,2`. */
  readonly cells?: string;
  /** What the text claims about the position before `play`, and after it. course.test.ts lists the keys, and proves each. */
  readonly start?: object;
  readonly end?: object;
  /** For each rule of thumb in the text, in how many cases of 10 it holds. lib/dev/xtetris/rules-of-thumb.ts measures them. */
  readonly shares?: Readonly<Record<string, number>>;
}

interface ExerciseFile extends DrawnPosition {
  readonly goal: string;
  /** Par, or the moves allowed for an attack. */
  readonly par?: number;
  readonly level: number;
}

export interface LessonFile extends Omit<Lesson<XTetris>, 'slides' | 'exercises'> {
  /** Reasons that lead here from a versus game, though in solo they lead to another lesson. */
  readonly versusReasons?: readonly string[];
  readonly slides: readonly SlideFile[];
  readonly exercises: readonly ExerciseFile[];
}

export function drawnSetup({ picture, stock, scores }: DrawnPosition): Setup {
  const rows = picture.toReversed().map((line) => line.split(/ +/));
  const fields = rows[0].map((_, seat) => EMPTY_FIELD.map((empty, y) => rows[y]?.[seat] ?? empty));
  return setupAt(fields, stockOf([...stock]), scores);
}

function parseCell(written: string): Cell {
  const [column, row] = written.split(',').map(Number);
  return [column - 1, row - 1];
}

const slideOf = (file: SlideFile): Slide<XTetris> => ({
  text: file.text,
  setup: drawnSetup(file),
  moves: file.moves?.split('; ') ?? [],
  play: file.play?.split('; ') ?? [],
  cells: file.cells?.split(' ').map(parseCell) ?? [],
});

function idOf(file: ExerciseFile, theme: string | null): string {
  const goal = { kind: file.goal, level: file.level, target: file.par, theme: theme ?? undefined };
  return notation.formatId({ setup: drawnSetup(file), moves: [], goal });
}

/** The main menu asks for the course before its first frame, so positions are worked out only when they are read. */
function lessonOf(file: LessonFile, reasons = file.reasons): Lesson<XTetris> {
  let slides: Slide<XTetris>[] | undefined;
  let exercises: string[] | undefined;
  return {
    ...file,
    reasons,
    get slides() {
      return (slides ??= file.slides.map(slideOf));
    },
    get exercises() {
      return (exercises ??= file.exercises.map((exercise) => idOf(exercise, file.theme)));
    },
  };
}

const MOVED_IN_VERSUS = lessonFiles.flatMap(({ versusReasons = [] }) => versusReasons);

const LESSONS = {
  solo: lessonFiles.map((file) => lessonOf(file)),
  versus: lessonFiles.map((file) =>
    lessonOf(file, [
      ...file.reasons.filter((reason) => !MOVED_IN_VERSUS.includes(reason)),
      ...(file.versusReasons ?? []),
    ]),
  ),
};

export const course = (setup?: Setup): Lesson<XTetris>[] => LESSONS[setup?.mode ?? 'solo'];
