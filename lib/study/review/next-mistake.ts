import { Refusal } from '../../basics';
import type { GameTypes } from '../../game';
import type { Analysis } from './analysis';
import { reviewText as text } from './text';

function nearest(mistakes: readonly number[], from: number, forwards: boolean): number | undefined {
  const inOrder = mistakes.toSorted((a, b) => a - b);
  return forwards ? inOrder.find((index) => index > from) : inOrder.findLast((index) => index < from);
}

/** Either player's next mistake after the move `from`, or the one before it. Throws a `Refusal` if there is none. */
export function nextMistake<G extends GameTypes>(
  { mistakes, known, remarks }: Analysis<G>,
  from: number,
  forwards: boolean,
): number {
  const target = nearest(mistakes, from, forwards);
  if (target === undefined)
    throw new Refusal(known < remarks.length ? text.stillAnalysing : text.noMoreMistakes);
  return target;
}

/** The same among the player's own mistakes, going round at both ends. */
export function nextOwnMistake<G extends GameTypes>(
  { ownMistakes, ownMovesKnown }: Analysis<G>,
  from: number,
  forwards: boolean,
): number {
  const target =
    nearest(ownMistakes, from, forwards) ?? nearest(ownMistakes, forwards ? -1 : Infinity, forwards);
  if (target === undefined) throw new Refusal(ownMovesKnown ? text.noOwnMistakes : text.stillAnalysing);
  return target;
}
