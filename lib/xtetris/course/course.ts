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
}

interface ExerciseFile extends DrawnPosition {
  readonly goal: string;
  readonly par?: number;
  readonly level: number;
}

export interface LessonFile extends Omit<Lesson<XTetris>, 'slides' | 'exercises'> {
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
function lessonOf(file: LessonFile): Lesson<XTetris> {
  let slides: Slide<XTetris>[] | undefined;
  let exercises: string[] | undefined;
  return {
    ...file,
    get slides() {
      return (slides ??= file.slides.map(slideOf));
    },
    get exercises() {
      return (exercises ??= file.exercises.map((exercise) => idOf(exercise, file.theme)));
    },
  };
}

const LESSONS = lessonFiles.map(lessonOf);

export const course = (): Lesson<XTetris>[] => LESSONS;
