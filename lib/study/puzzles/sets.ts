// Each function here says what a puzzle's screen is headed with, and which puzzle comes next.
import type { App } from '../../app';
import { join, orRefusal, Refusal, type Wording } from '../../basics';
import type { Arguments, GameTypes, Match } from '../../game';
import { whileBusy, type Scene } from '../../terminal';
import { freshChallenge, notationOf, type Challenge } from './challenges';
import { currentProgress } from './progress';
import { openFirst, type Retry } from './retries';
import { PuzzleScene } from './scene';
import { puzzleText as text } from './text';

/** `replace` takes the place of the form or the puzzle that is on top. */
type Placing = 'push' | 'replace';

/** A puzzle that is followed by endless new ones, made as `args` say. `begun` is how far it has been played. */
export function endlessPuzzles<G extends GameTypes>(
  app: App<G>,
  challenge: Challenge<G>,
  args: Arguments,
  begun?: Match<G>,
): Scene {
  const { context, game } = app;
  const { day, puzzle } = challenge;
  let progress = currentProgress(context);
  let prepared: { readonly challenge: Challenge<G>; readonly level: string } | undefined;
  const wantedLevel = (): string => args.level ?? String(progress.level);
  // A theme that the player has not chosen would give the answer away.
  const theme: Wording | undefined = args.theme && notationOf(game).themes[args.theme];
  return new PuzzleScene(app, challenge, {
    begun,
    title: join([day ? text.dailyOf(day) : (theme ?? text.puzzle), text.level(puzzle.goal.level)], ', '),
    corner: () => (day ? text.streak(progress.streak) : text.rating(progress.rating, progress.level)),
    recorded: () => (progress = currentProgress(context)),
    // Any other question to the brain goes first, and cancels this one.
    async idle() {
      const level = wantedLevel();
      if (prepared?.level === level) return;
      const next = await orRefusal(freshChallenge(context, { ...args, level }));
      if (!(next instanceof Refusal)) prepared = { challenge: next, level };
    },
    next() {
      if (prepared?.level === wantedLevel()) app.replace(endlessPuzzles(app, prepared.challenge, args));
      else openFreshPuzzle(app, args, 'replace');
    },
  });
}

export function openFreshPuzzle<G extends GameTypes>(
  app: App<G>,
  args: Arguments,
  placing: Placing = 'push',
): void {
  whileBusy(app, text.making, freshChallenge(app.context, args), (challenge) =>
    app[placing](endlessPuzzles(app, challenge, args)),
  );
}

/** A mistake or a failed puzzle, which the `rest` follow one by one. */
export const retriedPuzzles = <G extends GameTypes>(
  app: App<G>,
  challenge: Challenge<G>,
  rest: readonly Pick<Retry<G>, 'open'>[],
): Scene =>
  new PuzzleScene(app, challenge, {
    title: text.myMistakes,
    corner: () => text.dueCount(rest.length + 1),
    next: () => openRetries(app, rest, 'replace'),
  });

export function openRetries<G extends GameTypes>(
  app: App<G>,
  retries: readonly Pick<Retry<G>, 'open'>[],
  placing: Placing = 'push',
): void {
  whileBusy(app, text.making, openFirst(retries), (first) => {
    if (first) return app[placing](retriedPuzzles(app, first.challenge, first.rest));
    if (placing === 'replace') app.pop();
    app.inform(placing === 'replace' ? text.allRetried : text.noPuzzle);
  });
}
