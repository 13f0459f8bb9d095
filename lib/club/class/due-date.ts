import { dayBefore, formatDay, insist, isDay, LANGUAGES, nextDayAt, range, t, type Text } from '../../basics';
import { classText as text } from './text';

const DAY_MS = 86_400_000;
const NEAR_DAYS = [t('today', 'oggi'), t('tomorrow', 'domani')];
const WEEKDAYS = t(
  'Sunday Monday Tuesday Wednesday Thursday Friday Saturday',
  'domenica lunedì martedì mercoledì giovedì venerdì sabato',
);
const MONTHS = t(
  'January February March April May June July August September October November December',
  'gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre',
);

const plain = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const weekdayOf = (day: string): number => new Date(day).getUTCDay();
const daysAfter = (day: string, count: number): string => formatDay(Date.parse(day) + count * DAY_MS, 'UTC');

/** The place of the name that starts with `word`, of three letters or more, in either language; or else -1. */
function placeIn(names: Text, word: string): number {
  const places = LANGUAGES.map((language) =>
    names[language].split(' ').findIndex((name) => word.length >= 3 && plain(name).startsWith(word)),
  );
  return Math.max(...places);
}

/** Day, month and perhaps year, from `2027-01-15`, `15/1`, `Friday 15 January` or `Jan 15th, 2027`. */
function numbersIn(words: readonly string[]): number[] {
  // "mar" is both an Italian weekday and a month, so it is a weekday only before a month's name.
  const hasWeekday =
    placeIn(WEEKDAYS, words[0] ?? '') >= 0 && (words[0] !== 'mar' || placeIn(MONTHS, words[2] ?? '') >= 0);
  const parts = words.slice(Number(hasWeekday));
  const [first, second, ...rest] = parts.map((word) => placeIn(MONTHS, word) + 1 || Number(word));
  if (placeIn(MONTHS, parts[0] ?? '') >= 0) return [second, first, ...rest];
  return first > 1000 ? [first, second, ...rest].reverse() : [first, second, ...rest];
}

/** A date as `YYYY-MM-DD`. A weekday is the next such after `today`, and a date without a year too, or today. */
export function parseDue(typed: string, today: string): string {
  const words = plain(typed)
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[\s/.,'-]+/)
    .filter(Boolean);
  const near = NEAR_DAYS.findIndex(({ en, it }) => [en, it].includes(words.join(' ')));
  if (near >= 0) return daysAfter(today, near);
  const week = range(7).map((count) => daysAfter(today, count + 1));
  const named = week.find((day) => weekdayOf(day) === placeIn(WEEKDAYS, words.join(' ')));
  if (named) return named;

  const numbers = numbersIn(words);
  insist(numbers.length <= 3 && numbers.every(Number.isInteger), text.notADate(typed));
  const [day, month, year] = numbers;
  const thisYear = Number(today.slice(0, 4));
  const dates = (year === undefined ? [thisYear, thisYear + 1] : [year < 100 ? 2000 + year : year])
    .map((each) => [each, month, day].map((part) => String(part).padStart(2, '0')).join('-'))
    .filter(isDay);
  const due = dates.find((date) => year !== undefined || date >= today);
  insist(due && /^20\d\d-/.test(due), text.noSuchDay(typed));
  return due;
}

/** When `day` ends in that time zone. */
export function endOfDay(day: string, zone?: string): number {
  let time = Date.parse(dayBefore(day));
  while (formatDay(time, zone) <= day) time = nextDayAt(time, zone);
  return time;
}

/** With the month as a word, so that nobody takes it for the day. */
export function describeDay(day: string): Text {
  const [, month, number] = day.split('-').map(Number);
  const [en, it] = LANGUAGES.map((language) => {
    const short = (names: Text, place: number): string => names[language].split(' ')[place].slice(0, 3);
    return `${short(WEEKDAYS, weekdayOf(day))} ${number} ${short(MONTHS, month - 1)}`;
  });
  return t(en, it);
}
