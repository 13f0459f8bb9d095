import { clamp } from '../../basics/numbers';
import { PUZZLE_LEVELS } from '../../game/puzzle';
import { dayBefore } from '../../basics/dates';
import type { PuzzleTry } from './record';

/** Elo's formula. A puzzle is rated by its level, and the large step finds a newcomer's level in a few tries. */
const RATING = { start: 800, base: 400, perLevel: 300, step: 120, scale: 400 };

export interface Progress {
  readonly rating: number;
  /** The rating after each puzzle. */
  readonly history: readonly number[];
  /** The level that suits the rating. */
  readonly level: number;
  readonly tried: number;
  readonly solved: number;
  /** Solved at the first try, without a hint. */
  readonly unaided: number;
  /** Days in a row whose daily puzzle was solved, up to today or yesterday. */
  readonly streak: number;
  readonly solvedToday: boolean;
}

export const isClean = ({ solved, helped }: PuzzleTry): boolean => solved && !helped;

export const isOwnMistake = (key: string): boolean => key.includes(':');

function ratingAfter(rating: number, firstTry: PuzzleTry): number {
  const difficulty = RATING.base + RATING.perLevel * firstTry.level;
  const expected = 1 / (1 + 10 ** ((difficulty - rating) / RATING.scale));
  // A hint may give the whole answer away, so it proves nothing either way.
  if (firstTry.solved && firstTry.helped) return rating;
  return Math.round(rating + RATING.step * (Number(firstTry.solved) - expected));
}

/** Only the first try at each puzzle moves the rating. */
export function progressOf(everyTry: readonly PuzzleTry[], today: string): Progress {
  const tries = everyTry.filter(({ key }) => !isOwnMistake(key));
  const firstTries = new Map<string, PuzzleTry>();
  for (const one of tries) if (!firstTries.has(one.key)) firstTries.set(one.key, one);
  let rating = RATING.start;
  const history = [...firstTries.values()].map((one) => (rating = ratingAfter(rating, one)));

  const solved = tries.filter((one) => one.solved);
  const days = new Set(solved.map(({ daily }) => daily));
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return {
    rating,
    history,
    level: clamp(Math.round((rating - RATING.base) / RATING.perLevel), 1, PUZZLE_LEVELS),
    tried: firstTries.size,
    solved: new Set(solved.map(({ key }) => key)).size,
    unaided: [...firstTries.values()].filter(isClean).length,
    streak,
    solvedToday: days.has(today),
  };
}
