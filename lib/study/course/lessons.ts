import { nobodyYet, type Context } from '../../app';
import { createMatch, optionsWith } from '../../game';
import type { Arguments, Game, GameTypes, Lesson, Match, Slide } from '../../game';
import { notationOf, type PosedPuzzle } from '../puzzles/posed';

/** The first lesson that teaches how to avoid a mistake with this reason. */
export const lessonFor = <G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  reason: string | null,
): Lesson<G> | undefined =>
  reason === null ? undefined : game.course?.(setup).find(({ reasons }) => reasons.includes(reason));

/** Each grid's lessons, from those of the grid that the `first` flags give. */
export function lessonsOnAllGrids<G extends GameTypes>(
  game: Game<G>,
  first: Arguments = {},
): (Lesson<G> & { readonly setup: G['setup'] })[] {
  const grids = Object.entries(optionsWith(game, 'isSetting')).flatMap(
    ([name, { field }]) => field?.presets.map((grid) => ({ [name]: grid })) ?? [],
  );
  return [first, ...grids]
    .map((flags) => game.setupOf(flags))
    .flatMap((setup) => game.course?.(setup).map((lesson) => ({ ...lesson, setup })) ?? []);
}

/** The lessons for one grid, and how far the player had come when the record was read. */
export class Course<G extends GameTypes> {
  readonly lessons: readonly Lesson<G>[];

  private readonly solved: ReadonlySet<string>;

  /** `setup` gives the grid. */
  constructor(
    context: Context<G>,
    readonly setup = context.usualSetup,
  ) {
    const { game } = context;
    this.lessons = game.course?.(setup) ?? [];
    this.solved = new Set(context.record.puzzles.solved.map(({ key }) => key));
  }

  solvedCount({ exercises }: Lesson<G>): number {
    return exercises.filter((id) => this.solved.has(id)).length;
  }

  isDone(lesson: Lesson<G>): boolean {
    return this.solvedCount(lesson) === lesson.exercises.length;
  }

  get doneCount(): number {
    return this.lessons.filter((lesson) => this.isDone(lesson)).length;
  }

  /** The exercises to go through: those that are not solved, or all of a lesson that is done. */
  toSolve({ exercises }: Lesson<G>): readonly string[] {
    const open = exercises.filter((id) => !this.solved.has(id));
    return open.length > 0 ? open : exercises;
  }

  /** The first lesson that is not done. */
  get next(): Lesson<G> | undefined {
    return this.lessons.find((lesson) => !this.isDone(lesson));
  }
}

/** The course's own tests prove its exercises, so these open without a search. */
export const exerciseOf = <G extends GameTypes>(game: Game<G>, id: string): PosedPuzzle<G> => ({
  puzzle: notationOf(game).parseId(id),
  key: id,
  source: 'lesson',
});

/** A slide's game with all its moves played. A club may refuse it, as it would a hint. */
export function slideMatch<G extends GameTypes>(
  context: Context<G>,
  { setup, moves, play }: Slide<G>,
): Match<G> {
  const { game } = context;
  const players = context.named(nobodyYet(game.seatCount(setup)));
  const match = createMatch(game, { setup, players, seed: 0 }, [...moves, ...play]);
  context.checkHelp(match.states.slice(moves.length));
  return match;
}
