import { excerpt, insist, plural, t, type Text } from '../basics';
import type { Seat } from './seat';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** From here down, a clock is shown in the colour of a warning. */
export const SHORT_OF_TIME_MS = 10 * SECOND;
const MOST = { minutes: 600, seconds: 600, days: 60 };

/** Minutes for the game with more seconds for each move, or days for each move. */
export type TimeControl = { readonly minutes: number; readonly seconds: number } | { readonly days: number };

export interface Clock {
  /** Each player's milliseconds. */
  readonly left: readonly number[];
  /** When those were true, by the calendar of whoever keeps the time. */
  readonly asOf: number;
  /** How far that calendar has been set back during the game, if it has not been put right since. */
  readonly setBack?: number;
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

/** The milliseconds with which a player starts. */
export const allowance = (control: TimeControl): number =>
  Math.round('days' in control ? control.days * DAY : control.minutes * MINUTE);

export const newClock = (control: TimeControl, now = 0): Clock => ({
  left: [allowance(control), allowance(control)],
  asOf: now,
});

/** A smaller difference between the calendar and the measured time is no jump, just a clock that is being adjusted. */
export const SMALLEST_JUMP = MINUTE;

/** The clock as it stands at `timing`, with the time spent taken from `seat`, if the clock of any is running. */
export function charged(clock: Clock, seat: Seat | null, { spent, now }: Timing): Clock {
  const setBack = clock.asOf + (clock.setBack ?? 0) + spent - now;
  return {
    left: seat === null ? clock.left : clock.left.with(seat, Math.max(0, clock.left[seat] - spent)),
    asOf: now,
    ...(setBack >= SMALLEST_JUMP && { setBack }),
  };
}

/** What the player to move has used while no program kept the time. Only days run then. */
export function spentWhileClosed({ asOf, setBack }: Clock, control: TimeControl, now: number): number {
  const passed = countsDays(control) && asOf > 0 ? now - asOf : 0;
  // If a slow calendar may have been put right, the last move may have come as late as its player's time allowed.
  return Math.max(0, setBack && passed >= setBack ? passed - setBack - allowance(control) : passed);
}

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
