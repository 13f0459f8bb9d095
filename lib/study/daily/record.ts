import { formatDay } from '../../basics';
import { streakOf } from '../puzzles/streak';
import { groupsOf } from '../record/groups';
import type { DailyGame } from '../record/record';

export interface DailyProgress {
  /** How many days' games were played to the end, and how many of those reached par. */
  readonly finished: number;
  readonly atPar: number;
  /** Days in a row whose game was opened no later than that day, and finished. */
  readonly streak: number;
  readonly today: DailyGame['result'];
}

const isInTime = ({ onItsDay, at, day }: DailyGame): boolean =>
  onItsDay || formatDay(Date.parse(at) || 0) <= day;

/** The first finished try at a day's game is its result. */
export function dailyProgress(entries: readonly DailyGame[], today: string): DailyProgress {
  const games = groupsOf(
    entries.filter(({ result }) => result),
    ({ day }) => day,
  ).map(([first]) => first);
  return {
    finished: games.length,
    atPar: games.filter(({ result }) => result && result.score >= result.par).length,
    streak: streakOf(new Set(games.filter(isInTime).map(({ day }) => day)), today),
    today: games.find(({ day }) => day === today)?.result,
  };
}
