// Each function here says what a puzzle's screen is headed with, and which puzzle comes next.
import type { App } from '../../app';
import { join, orRefusal, Refusal, type Wording } from '../../basics';
import type { GameTypes, Match } from '../../game';
import { whileBusy, type Scene } from '../../terminal';
import { freshPuzzle, notationOf, type PosedPuzzle, type PuzzleRequest } from './posed';
import { openFirst, type Opener } from './retries';
import { PuzzleScene } from './scene';
import { puzzleText as text } from './text';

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
  whileBusy(app, text.making, freshPuzzle(app.context, request), (posed) =>
    app[placing](endlessPuzzles(app, posed, request)),
  );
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
