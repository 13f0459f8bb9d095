import lessonFiles from '#dist/lessons/forza4.json';
import { range, type Text } from '../../basics';
import type { Lesson, Slide } from '../../game';
import { LINE_LENGTH, type BoardName, type Cell, type Setup } from '../rules';
import type { Forza4 } from '../types';

/** A slide in a file of lessons/. It also has claims, `start` and `end`, which only course.test.ts reads. */
export interface SlideFile {
  /** Without it, the slide is shown on every grid of its lesson. */
  readonly board?: BoardName;
  readonly text: Text;
  /** Column digits, as in `4453`: the position, and then the moves that are shown one by one. */
  readonly moves: string;
  readonly play?: string;
  /** The cells to mark, as in `b1 f1`. */
  readonly cells?: string;
  /** The fours to draw, each by its two ends, as in `b1-e1 c4-f1`. */
  readonly fours?: string;
  /** The rule of thumb, in lib/dev/forza4/rules-of-thumb.ts, behind each figure of the text. */
  readonly rules?: readonly string[];
}

export interface LessonFile extends Omit<Lesson<Forza4>, 'slides' | 'exercises'> {
  readonly slides: readonly SlideFile[];
  /** Puzzle IDs. The lesson belongs to the grids that are named here. */
  readonly exercises: Partial<Record<BoardName, readonly string[]>>;
}

const wordsOf = (list = ''): string[] => list.split(' ').filter(Boolean);

const parseCell = (name: string): Cell => [name.charCodeAt(0) - 'a'.charCodeAt(0), Number(name[1]) - 1];

function parseFour(name: string): Cell[] {
  const [[x, y], [lastX, lastY]] = name.split('-').map(parseCell);
  return range(LINE_LENGTH).map((n) => [x + n * Math.sign(lastX - x), y + n * Math.sign(lastY - y)]);
}

export function slideOf({ text, moves, play = '', ...marks }: SlideFile, board: BoardName): Slide<Forza4> {
  const cells = wordsOf(marks.cells).map(parseCell);
  const lines = wordsOf(marks.fours).map(parseFour);
  return { text, setup: { board, first: 0 }, moves: [...moves], play: [...play], cells, lines };
}

export const slidesOn = ({ slides }: LessonFile, board: BoardName): SlideFile[] =>
  slides.filter((slide) => (slide.board ?? board) === board);

export const course = ({ board }: Setup): Lesson<Forza4>[] =>
  lessonFiles.flatMap((file) => {
    const exercises = file.exercises[board];
    if (!exercises) return [];
    return { ...file, exercises, slides: slidesOn(file, board).map((slide) => slideOf(slide, board)) };
  });
