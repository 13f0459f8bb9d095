import { plural, t, type Text } from '../basics';
import { allowance, countsDays, HOUR, MINUTE, runningSeat, SECOND, shortName } from '../game';
import type { GameTypes, TimeControl } from '../game';
import type { Handle } from '../runner';

/** A paused clock stands still, so a timer says only when to read it again. These bound the wait. */
const WAIT_MS = { shortest: 100, longest: MINUTE };

/** The times left at which a player is warned, the larger first. */
function warningTimes(control: TimeControl): number[] {
  const [first, second] = countsDays(control) ? [6 * HOUR, 10 * MINUTE] : [MINUTE, 10 * SECOND];
  return [Math.min(first, allowance(control) / 3), Math.min(second, allowance(control) / 10)];
}

/** In words, since a screen reader may read 0:10 as a time of day. */
function timeInWords(left: number): Text {
  const count = (unit: number, one: string, many: string): string =>
    plural(Math.max(1, Math.round(left / unit)), one, many);
  if (left > 2 * HOUR) return t(count(HOUR, 'hour', 'hours'), count(HOUR, 'ora', 'ore'));
  if (left > 2 * MINUTE) return t(count(MINUTE, 'minute', 'minutes'), count(MINUTE, 'minuto', 'minuti'));
  return t(count(SECOND, 'second', 'seconds'), count(SECOND, 'secondo', 'secondi'));
}

const warning = ({ en, it }: Text, name?: string): Text =>
  name
    ? t(`${name} has ${en} left`, `${name} ha ancora ${it}`)
    : t(`You have ${en} left`, `Hai ancora ${it}`);

/** Calls `warn` when a running clock of the handle's own is nearly out. Returns a function that stops it. */
export function warnOfLowTime<G extends GameTypes>(
  handle: Handle<G>,
  warn: (warning: Text) => void,
): () => void {
  /** For each seat, how many of the warning times it has been told of. */
  const told = [0, 0];
  let cancel: (() => void) | undefined;

  function check(): void {
    cancel?.();
    const match = handle.matchNow;
    const { clock, policy, players } = match;
    if (!clock || !policy.timeControl) return;
    const times = warningTimes(policy.timeControl);
    // A player with plenty of time again is warned again, but not one who gains a few seconds with each move.
    for (const own of handle.ownSeats) if (clock.left[own] > 2 * times[0]) told[own] = 0;
    const seat = runningSeat(match);
    if (seat === null || !handle.ownSeats.includes(seat) || clock.left[seat] === 0) return;
    const left = clock.left[seat];
    const passed = times.filter((time) => left <= time).length;
    if (passed > told[seat]) {
      told[seat] = passed;
      warn(warning(timeInWords(left), handle.ownSeats.length > 1 ? shortName(players[seat]) : undefined));
    }
    if (told[seat] === times.length) return;
    const wait = Math.min(WAIT_MS.longest, Math.max(WAIT_MS.shortest, left - times[told[seat]]));
    cancel = handle.time.after(wait, check);
  }

  const stopListening = handle.listen((news) => news.type === 'changed' && check());
  check();
  return () => {
    stopListening();
    cancel?.();
  };
}
