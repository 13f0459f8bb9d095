import lessonFiles from '#dist/lessons/forza4.json';
import { range } from '../../basics';
import type { Lesson, Slide } from '../../game';
import { LINE_LENGTH, type BoardName, type Cell, type Setup } from '../rules';
import type { Forza4 } from '../types';
import type { LessonFile, SlideFile } from './lesson-file';

const wordsOf = (list = ''): string[] => list.split(' ').filter(Boolean);

const parseCell = (name: string): Cell => [name.charCodeAt(0) - 'a'.charCodeAt(0), Number(name[1]) - 1];

function parseFour(name: string): Cell[] {
  const [[x, y], [lastX, lastY]] = name.split('-').map(parseCell);
  return range(LINE_LENGTH).map((n) => [x + n * Math.sign(lastX - x), y + n * Math.sign(lastY - y)]);
}

export const slideOf = (
  { text, moves, play = '', cells, fours }: SlideFile,
  board: BoardName,
): Slide<Forza4> => ({
  text,
  setup: { board, first: 0 },
  moves: [...moves],
  play: [...play],
  cells: wordsOf(cells).map(parseCell),
  lines: wordsOf(fours).map(parseFour),
});

export const slidesOn = ({ slides }: LessonFile, board: BoardName): SlideFile[] =>
  slides.filter((slide) => (slide.board ?? board) === board);

export const course = ({ board }: Setup): Lesson<Forza4>[] =>
  lessonFiles.flatMap((file) => {
    const exercises = file.exercises[board];
    return exercises
      ? { ...file, exercises, slides: slidesOn(file, board).map((slide) => slideOf(slide, board)) }
      : [];
  });
