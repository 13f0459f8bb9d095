const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Local time as `2026-03-09 14:05`, which reads the same in both languages. */
export function formatTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** The local day, as `2026-03-09`. */
export const formatDay = (time: number): string => formatTime(time).slice(0, 10);

const utcDay = (time: number): string | undefined => new Date(time).toJSON()?.slice(0, 10);

export const dayBefore = (day: string): string => utcDay(Date.parse(day) - DAY_MS) ?? '';

/** Whether the calendar has such a day. */
export const isDay = (day: string): boolean => utcDay(Date.parse(day)) === day;

export const oldestFirst = (a: { readonly at: string }, b: { readonly at: string }): number =>
  Date.parse(a.at) - Date.parse(b.at);
