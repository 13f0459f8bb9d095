import type { App } from '../../app';
import { Refusal, t } from '../../basics';
import type { GameTypes } from '../../game';
import { openRetries } from '../puzzles/sets';
import type { Analysis } from './analysis';
import { puzzleBefore } from './recording';
import { reviewText } from './text';

const tooHard = t(
  'Nothing to retry: at your rating, the better moves were too hard to find',
  'Niente da riprovare: con il tuo Elo, le mosse migliori erano troppo difficili da trovare',
);

/** Poses the mistakes that the player could work out: the move `inView` first, and then from the costliest. */
export function retryMistakes<G extends GameTypes>(app: App<G>, analysis: Analysis<G>, inView: number): void {
  const moves = analysis.ownWithinReach.sort((a, b) => Number(b === inView) - Number(a === inView));
  if (moves.length === 0 && !analysis.ownMovesKnown) throw new Refusal(reviewText.stillAnalysing);
  if (moves.length === 0)
    throw new Refusal(analysis.ownMistakes.length > 0 ? tooHard : reviewText.noOwnMistakes);
  openRetries(
    app,
    moves.map((index) => () => puzzleBefore(analysis, index)),
  );
}
