import { lastChoices, nobodyYet, type Context } from '../../app';
import { createMatch } from '../../game';
import type { Arguments, Game, GameTypes, Lesson, Match, Slide } from '../../game';
import { notationOf, puzzleOptions, type Challenge } from '../puzzles/challenges';
import { recordOf } from '../record/record';

/** The first lesson that teaches how to avoid a mistake with this reason. */
export const lessonFor = <G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  reason: string | null,
): Lesson<G> | undefined =>
  reason === null ? undefined : game.course?.(setup).find(({ reasons }) => reasons.includes(reason));

/** The flags of the grid on which the player last followed the course. */
export const courseFlags = <G extends GameTypes>(context: Context<G>): Arguments =>
  lastChoices(context, 'course');

/** The flags that choose the grid of a set-up. */
export const flagsOf = <G extends GameTypes>(game: Game<G>, setup: G['setup']): Arguments =>
  Object.fromEntries(
    Object.keys(puzzleOptions(game)).map((name) => [name, String(Reflect.get(setup, name))]),
  );

/** The lessons for one grid, and how far the player had come when the record was read. */
export class Course<G extends GameTypes> {
  readonly lessons: readonly Lesson<G>[];
  /** Whether no exercise is solved yet, on any grid. */
  readonly isNew: boolean;
  private readonly solved: ReadonlySet<string>;

  /** `flags` are those of the game's own that choose the grid. */
  constructor(
    context: Context<G>,
    readonly flags = courseFlags(context),
  ) {
    const { game } = context;
    this.lessons = game.course?.(game.setupOf(flags, 0)) ?? [];
    const { entries } = recordOf(context).puzzles.read();
    this.solved = new Set(entries.filter(({ solved }) => solved).map(({ key }) => key));
    this.isNew = !entries.some(({ solved, source }) => solved && source === 'lesson');
  }

  solvedCount({ exercises }: Lesson<G>): number {
    return exercises.filter((id) => this.solved.has(id)).length;
  }

  isDone(lesson: Lesson<G>): boolean {
    return this.solvedCount(lesson) === lesson.exercises.length;
  }

  /** The index of the exercise to start at: the first that is not solved, or else the first. */
  firstExercise({ exercises }: Lesson<G>): number {
    return Math.max(
      0,
      exercises.findIndex((id) => !this.solved.has(id)),
    );
  }

  /** The first lesson that is not done. */
  get next(): Lesson<G> | undefined {
    return this.lessons.find((lesson) => !this.isDone(lesson));
  }
}

/** The course's own tests prove its exercises, so these open without a search. */
export const exerciseOf = <G extends GameTypes>(game: Game<G>, id: string): Challenge<G> => ({
  puzzle: notationOf(game).parseId(id),
  key: id,
  source: 'lesson',
});

/** A slide's game with all its moves played. */
export function slideMatch<G extends GameTypes>(
  context: Context<G>,
  { setup, moves, play }: Slide<G>,
): Match<G> {
  const { game } = context;
  const players = context.named(nobodyYet(game.seatCount(setup)));
  return createMatch(game, { setup, players, seed: 0 }, [...moves, ...play]);
}
