import { excerpt } from '../basics/printable';
import { insist } from '../basics/refusal';
import { plural, t, type Text } from '../basics/text';
import type { Seat } from './seat';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MOST = { minutes: 600, seconds: 600, days: 60 };

/** Minutes for the game with more seconds for each move, or days for each move. */
export type TimeControl = { readonly minutes: number; readonly seconds: number } | { readonly days: number };

export interface Clock {
  /** Each player's milliseconds. */
  readonly left: readonly number[];
  /** When those were true, by the calendar of whoever keeps the time. */
  readonly asOf: number;
}

/** What the timekeeper adds to an event, so that the step needs no clock of its own. */
export interface Timing {
  /** The milliseconds that the player to move has used since the clock last changed. */
  readonly spent: number;
  readonly now: number;
}

const badClock = (typed: string): Text =>
  t(
    `"${typed}" is not a clock: give minutes+seconds, as in 5+3, up to ${MOST.minutes}+${MOST.seconds}, or days for each move, as in 3d, up to ${MOST.days}d`,
    `"${typed}" non è un orologio: indica minuti+secondi, come 5+3, fino a ${MOST.minutes}+${MOST.seconds}, o i giorni per mossa, come 3d, fino a ${MOST.days}d`,
  );

/** Reads `5+3`, `0.5+0`, `0,5+0` or `3d`. Throws a `Refusal`. */
export function parseTimeControl(typed: string): TimeControl {
  const [, minutes, seconds, days] = (
    /^\s*(?:(\d*[.,]?\d+) ?\+ ?(\d+)|(\d+) ?[dg])\s*$/i.exec(typed) ?? []
  ).map((part) => Number(part?.replace(',', '.')));
  if (days >= 1 && days <= MOST.days) return { days };
  insist(
    minutes * MINUTE >= SECOND / 2 && minutes <= MOST.minutes && seconds <= MOST.seconds,
    badClock(excerpt(typed)),
  );
  return { minutes, seconds };
}

export const formatTimeControl = (control: TimeControl): string =>
  'days' in control ? `${control.days}d` : `${control.minutes}+${control.seconds}`;

export const describeTimeControl = (control: TimeControl): Text =>
  'days' in control
    ? t(
        `${plural(control.days, 'day', 'days')} a move`,
        `${plural(control.days, 'giorno', 'giorni')} a mossa`,
      )
    : t(`${control.minutes} min + ${control.seconds} s`, `${control.minutes} min + ${control.seconds} s`);

export const countsDays = (control?: TimeControl): boolean => control !== undefined && 'days' in control;

const allowance = (control: TimeControl): number =>
  Math.round('days' in control ? control.days * DAY : control.minutes * MINUTE);

export const newClock = (control: TimeControl, now = 0): Clock => ({
  left: [allowance(control), allowance(control)],
  asOf: now,
});

export const charged = ({ left }: Clock, seat: Seat, { spent, now }: Timing): Clock => ({
  left: left.with(seat, Math.max(0, left[seat] - spent)),
  asOf: now,
});

/** The clock once `seat` has been given the time that a move earns. */
export function credited(clock: Clock, seat: Seat, control: TimeControl): Clock {
  const left = 'days' in control ? allowance(control) : clock.left[seat] + control.seconds * SECOND;
  return { ...clock, left: clock.left.with(seat, left) };
}

/** The smallest unit that `formatTimeLeft` shows for so much time. */
export const shownUnit = (left: number): number => (left > DAY ? HOUR : left > HOUR ? MINUTE : SECOND);

/** As `2d 23h`, `5h 07m` or `4:09`. It rounds up, so that zero means that the time has run out. */
export function formatTimeLeft(left: number): Text {
  const unit = shownUnit(left);
  const units = Math.ceil(left / unit);
  const perLarger = unit === HOUR ? 24 : 60;
  const [large, small] = [Math.floor(units / perLarger), String(units % perLarger).padStart(2, '0')];
  if (unit === HOUR) return t(`${large}d ${small}h`, `${large}g ${small}h`);
  const written = unit === MINUTE ? `${large}h ${small}m` : `${large}:${small}`;
  return t(written, written);
}
