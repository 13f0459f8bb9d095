import { insist } from './refusal';
import { excerpt, t, type Text } from './text';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

const unknownZone = (typed: string): Text =>
  t(
    `"${typed}" is not a time zone: give a name such as Europe/Rome, America/New_York or UTC`,
    `"${typed}" non è un fuso orario: indica un nome come Europe/Rome, America/New_York o UTC`,
  );

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** Undefined if this Node does not know the zone. `Intl` is slow to start, so only a named zone uses it. */
function formatIn(timeZone: string): Intl.DateTimeFormat | undefined {
  const key = timeZone.toLowerCase();
  const digits = { month: '2-digit', day: '2-digit', hour: '2-digit', minute: '2-digit' } as const;
  try {
    if (!zoneFormats.has(key))
      zoneFormats.set(
        key,
        new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', ...digits, hourCycle: 'h23' }),
      );
    return zoneFormats.get(key);
  } catch {
    return undefined;
  }
}

/** The canonical name of an IANA time zone, as typed in any letter case or as `TZ` holds it. Throws a `Refusal`. */
export function parseTimeZone(typed: string): string {
  const name = typed.trim().replace(/^:/, '');
  // Abbreviations are ambiguous: `Intl` takes BST for Bangladesh.
  const format = /^(UTC|GMT|\w+\/[\w/+-]+)$/i.test(name) && formatIn(name);
  insist(format, unknownZone(excerpt(typed)));
  return format.resolvedOptions().timeZone;
}

/** The time in `zone`, or else on this machine, as `2026-03-09 14:05`, which reads the same in both languages. */
export function formatTime(time: number, zone?: string): string {
  const parts = zone && formatIn(zone)?.formatToParts(time);
  if (parts) {
    const { year, month, day, hour, minute } = Object.fromEntries(
      parts.map(({ type, value }) => [type, value]),
    );
    return `${year}-${month}-${day} ${hour}:${minute}`;
  }
  const local = new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** The same for the day, as `2026-03-09`. */
export const formatDay = (time: number, zone?: string): string => formatTime(time, zone).slice(0, 10);

/** When the next day begins. It is found by bisection, since summer time makes days of other lengths, and may skip midnight. */
export function nextDayAt(time: number, zone?: string): number {
  const day = formatDay(time, zone);
  let before = Math.floor(time / MINUTE_MS);
  let after = before + (2 * DAY_MS) / MINUTE_MS;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (formatDay(middle * MINUTE_MS, zone) > day) after = middle;
    else before = middle;
  }
  return after * MINUTE_MS;
}

const utcDay = (time: number): string | undefined => new Date(time).toJSON()?.slice(0, 10);

export const dayBefore = (day: string): string => utcDay(Date.parse(day) - DAY_MS) ?? '';

/** Whether the calendar has such a day. */
export const isDay = (day: string): boolean => utcDay(Date.parse(day)) === day;

export const oldestFirst = (a: { readonly at: string }, b: { readonly at: string }): number =>
  Date.parse(a.at) - Date.parse(b.at);
