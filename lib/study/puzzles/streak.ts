import { dayBefore } from '../../basics';

/** How many days in a row are among `days`, up to today, or to yesterday while today's is still to come. */
export function streakOf(days: ReadonlySet<string | undefined>, today: string): number {
  let streak = 0;
  for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) streak++;
  return streak;
}
