// What can be set as homework: a lesson, a puzzle, or some puzzles on a theme.
import type { Context } from '../../app';
import { groupsOf, join, Refusal, type Text } from '../../basics';
import type { Game, GameTypes, Lesson } from '../../game';
import {
  freshPuzzle,
  lessonsOnAllGrids,
  namedPuzzle,
  notationOf,
  puzzleText,
  type PosedPuzzle,
} from '../../study';
import { CLASS_LIMITS, classText as text } from './text';

export interface Task {
  readonly game: string;
  readonly kind: 'lesson' | 'puzzle' | 'theme';
  /** The ID of the lesson, the puzzle or the theme. */
  readonly task: string;
  /** Empty for a lesson. */
  readonly puzzles: readonly string[];
}

type AnyContext = Context<GameTypes>;

/** Each lesson once, numbered as in this person's course. */
export const lessonsFor = ({ game, usualFlags }: AnyContext): Lesson<GameTypes>[] =>
  groupsOf(lessonsOnAllGrids(game, usualFlags), ({ id }) => id).map(([first]) => first);

/** A lesson by its ID or number, or else a puzzle. Rejects with a `Refusal`. */
export async function namedTask(context: AnyContext, typed: string): Promise<Task> {
  const game = context.game.id;
  const lessons = lessonsFor(context).map(({ id }) => id);
  const lesson = lessons.find((id, index) => [id, String(index + 1)].includes(typed.toLowerCase()));
  if (lesson) return { game, kind: 'lesson', task: lesson, puzzles: [] };
  const posed = await namedPuzzle(context, typed, context.usualSetup);
  if (!(posed instanceof Refusal)) return { game, kind: 'puzzle', task: posed.key, puzzles: [posed.key] };
  const isMeantAsPuzzle = typed.includes('-') && /\d/.test(typed);
  throw isMeantAsPuzzle ? posed : new Refusal(text.noSuchTask(typed, lessons));
}

/** The puzzles are made now, so that the whole class gets the same ones. */
export async function themeTask(
  context: AnyContext,
  theme: string,
  count: number = CLASS_LIMITS.puzzles.usual,
  level = 1,
): Promise<Task> {
  const puzzles = new Set<string>();
  for (let tries = 0; puzzles.size < count && tries < 2 * count; tries++)
    puzzles.add((await freshPuzzle(context, { setup: context.usualSetup, theme, level })).key);
  return { game: context.game.id, kind: 'theme', task: theme, puzzles: [...puzzles] };
}

/** A title, and the sets of puzzles of which any one completes the task: a lesson has a set for each grid. */
export function contentOf(
  game: Game<GameTypes>,
  { kind, task, puzzles }: Task,
): { title: Text; sets: (readonly string[])[] } {
  const { themes, parseId } = notationOf(game);
  if (kind === 'theme') return { title: text.themed(puzzles.length, themes[task] ?? task), sets: [puzzles] };
  if (kind === 'puzzle')
    return {
      title: join([puzzleText.puzzle, puzzleText.level(parseId(task).goal.level)], ', '),
      sets: [puzzles],
    };
  const lessons = lessonsOnAllGrids(game).filter(({ id }) => id === task);
  return { title: lessons[0]?.title, sets: lessons.map(({ exercises }) => exercises) };
}

/** The lesson on this person's own grid, if it has it. */
export const lessonToStart = (
  { game, usualFlags }: AnyContext,
  { kind, task }: Task,
): (Lesson<GameTypes> & Pick<GameTypes, 'setup'>) | undefined =>
  kind === 'lesson' ? lessonsOnAllGrids(game, usualFlags).find(({ id }) => id === task) : undefined;

/** It was checked when it was set, so it opens without a search. */
export const puzzleToStart = ({ game }: AnyContext, key: string): PosedPuzzle<GameTypes> => ({
  key,
  puzzle: notationOf(game).parseId(key),
});
