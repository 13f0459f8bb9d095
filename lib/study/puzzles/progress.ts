import type { Context } from '../../app';
import { clamp } from '../../basics';
import { PUZZLE_LEVELS, type GameTypes } from '../../game';
import { NEW_RATING, ratingAfter } from '../record/glicko';
import { groupsOf } from '../record/groups';
import { recordOf, today, type PuzzleTry } from '../record/record';
import { streakOf } from './streak';

/** A puzzle is rated by its level alone, so its rating is rough. */
const LEVELS = { base: 400, step: 300, deviation: 100 };
/** A newcomer starts at level 1. */
const NEW_SOLVER = { ...NEW_RATING, rating: 800, deviation: 300 };

export interface Progress {
  readonly rating: number;
  readonly deviation: number;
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

export const isUnaided = ({ solved, helped }: PuzzleTry): boolean => solved && !helped;

/** Whether a key has the form `GAME:MOVE`, and so is no ID. */
export const namesMistake = (key: string): boolean => key.includes(':');

/** For each puzzle that has been solved or failed, the first such try. Any hint before it counts as help. */
function firstTries(tries: readonly PuzzleTry[]): PuzzleTry[] {
  return groupsOf(tries, ({ key }) => key).flatMap((entries) => {
    const first = entries.find(({ hint }) => !hint);
    return first ? { ...first, helped: first.helped || first !== entries[0] } : [];
  });
}

/** Only the first try at each puzzle moves the rating. Exercises and the player's own mistakes do not. */
export function progressOf(everyTry: readonly PuzzleTry[], day: string): Progress {
  const unrated = new Set(
    everyTry.filter(({ key, source }) => source || namesMistake(key)).map(({ key }) => key),
  );
  const tries = everyTry.filter(({ key }) => !unrated.has(key));
  const firsts = firstTries(tries);
  let own = NEW_SOLVER;
  const history = firsts.map(({ level, solved, helped }) => {
    const puzzle = { rating: LEVELS.base + LEVELS.step * level, deviation: LEVELS.deviation };
    // A hint may give the whole answer away, so it proves nothing either way.
    if (!(solved && helped)) own = ratingAfter(own, puzzle, Number(solved));
    return Math.round(own.rating);
  });
  const solved = tries.filter((one) => one.solved);
  const days = new Set(solved.map(({ daily }) => daily));
  return {
    rating: Math.round(own.rating),
    deviation: Math.round(own.deviation),
    history,
    level: clamp(Math.round((own.rating - LEVELS.base) / LEVELS.step), 1, PUZZLE_LEVELS),
    tried: firsts.length,
    solved: new Set(solved.map(({ key }) => key)).size,
    unaided: firsts.filter(isUnaided).length,
    streak: streakOf(days, day),
    solvedToday: days.has(day),
  };
}

export const currentProgress = <G extends GameTypes>(context: Context<G>): Progress =>
  progressOf(recordOf(context).puzzles.read().entries, today(context));
