import lessonFiles from '#dist/lessons/xtetris.json';
import type { Lesson, Slide } from '../../game';
import { EMPTY_FIELD } from '../field';
import type { Cell } from '../pieces';
import { notation } from '../puzzles/notation';
import { setupAt, stockOf } from '../puzzles/position';
import type { Setup } from '../rules';
import type { XTetris } from '../types';
import type { DrawnPosition, ExerciseFile, LessonFile, SlideFile } from './lesson-file';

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
