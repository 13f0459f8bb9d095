// Runs of puzzles: the endless ones, and the mistakes to retry. Each gives its screen a heading and the next puzzle.
import type { App, Context } from '../../app';
import { join, orRefusal, Refusal, type Wording } from '../../basics';
import type { GameTypes, Match } from '../../game';
import type { Retry } from '../../profile';
import { whileBusy, type Scene } from '../../terminal';
import {
  freshPuzzle,
  mistakePuzzle,
  notationOf,
  whyOtherLevel,
  type PosedPuzzle,
  type PuzzleRequest,
} from './posed';
import { PuzzleScene } from './scene';
import { puzzleText as text } from './text';

/** Makes the puzzle of a mistake or of a failed try. It gives nothing if a mistake turns out to make no puzzle. */
type Opener<G extends GameTypes> = () => Promise<PosedPuzzle<G> | undefined>;

export const openerOf =
  <G extends GameTypes>(context: Context<G>) =>
  ({ key, source, position }: Retry<G>): Opener<G> =>
  async () => {
    if (!position) return { puzzle: notationOf(context.game).parseId(key), key, source };
    const posed = await mistakePuzzle(context, position.setup, position.moves);
    // There is nothing to solve, and a solved line is what takes it off the list.
    if (!posed) context.record.puzzles.note({ key, level: 1, solved: true, helped: false });
    return posed && { ...posed, key };
  };

/** The first of `retries` that opens, with those that follow it. */
export async function openFirst<G extends GameTypes>(
  retries: readonly Opener<G>[],
): Promise<{ posed: PosedPuzzle<G>; rest: Opener<G>[] } | undefined> {
  for (const [index, open] of retries.entries()) {
    const posed = await open();
    if (posed) return { posed, rest: retries.slice(index + 1) };
  }
  return undefined;
}

/** `replace` takes the place of the form or the puzzle that is on top. */
type Placing = 'push' | 'replace';

/** A puzzle that is followed by endless new ones, made as `request` says. `begun` is how far it has been played. */
export function endlessPuzzles<G extends GameTypes>(
  app: App<G>,
  posed: PosedPuzzle<G>,
  request: PuzzleRequest<G>,
  begun?: Match<G>,
): Scene {
  const { context, game } = app;
  const { day, puzzle } = posed;
  let progress = context.record.puzzles.progress;
  let prepared: { readonly posed: PosedPuzzle<G>; readonly level: number } | undefined;
  const wantedLevel = (): number => request.level ?? progress.level;
  // A theme that the player has not chosen would give the answer away.
  const theme: Wording | undefined = request.theme && notationOf(game).themes[request.theme];
  return new PuzzleScene(app, posed, {
    place: `puzzle ${day ?? posed.key}`,
    begun,
    title: join([day ? text.dailyOf(day) : (theme ?? text.puzzle), text.level(puzzle.goal.level)], ', '),
    corner: () => (day ? text.streak(progress.streak) : text.rating(progress.rating, progress.level)),
    recorded: () => (progress = context.record.puzzles.progress),
    // Any other question to the brain goes first, and cancels this one.
    async idle() {
      const level = wantedLevel();
      if (prepared?.level === level) return;
      const next = await orRefusal(freshPuzzle(context, { ...request, level }));
      if (!(next instanceof Refusal)) prepared = { posed: next, level };
    },
    next() {
      if (prepared?.level === wantedLevel()) app.replace(endlessPuzzles(app, prepared.posed, request));
      else openFreshPuzzle(app, request, 'replace');
    },
  });
}

export function openFreshPuzzle<G extends GameTypes>(
  app: App<G>,
  request: PuzzleRequest<G>,
  placing: Placing = 'push',
): void {
  whileBusy(app, text.making, freshPuzzle(app.context, request), (posed) => {
    app[placing](endlessPuzzles(app, posed, request));
    app.inform(whyOtherLevel(app.game, request));
  });
}

/** A mistake or a failed puzzle, which the `rest` follow one by one. */
export const retriedPuzzles = <G extends GameTypes>(
  app: App<G>,
  posed: PosedPuzzle<G>,
  rest: readonly Opener<G>[],
): Scene =>
  new PuzzleScene(app, posed, {
    title: text.myMistakes,
    corner: () => text.dueCount(rest.length + 1),
    next: () => openRetries(app, rest, 'replace'),
  });

export function openRetries<G extends GameTypes>(
  app: App<G>,
  retries: readonly Opener<G>[],
  placing: Placing = 'push',
): void {
  whileBusy(app, text.making, openFirst(retries), (first) => {
    if (first) return app[placing](retriedPuzzles(app, first.posed, first.rest));
    if (placing === 'replace') app.pop();
    app.inform(placing === 'replace' ? text.allRetried : text.noPuzzle);
  });
}
