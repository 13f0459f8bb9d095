// The rules that keep a game between members fair, as pure functions.
import { countsDays, haveAllMoved } from '../game';
import type { End, GameTypes, Match, Policy, Seat } from '../game';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** The longest wait for a first move. A game without a clock is meant to wait for someone who is away. */
const FIRST_MOVE = { live: 2 * MINUTE, withoutClock: 14 * DAY };

interface Paired {
  readonly match: Match<GameTypes>;
  readonly tournament?: number;
}

/** Whether the clock counts minutes, so that both players must stay at the board. */
export const hasLiveClock = ({ timeControl }: Pick<Policy, 'timeControl'>): boolean =>
  timeControl !== undefined && !countsDays(timeControl);

export const isLive = ({ policy }: Match<GameTypes>): boolean => hasLiveClock(policy);

/** The milliseconds that each player has for their first move. */
export function firstMoveTime({ policy: { timeControl } }: Match<GameTypes>): number {
  if (!timeControl) return FIRST_MOVE.withoutClock;
  return 'days' in timeControl
    ? timeControl.days * DAY
    : Math.min(FIRST_MOVE.live, timeControl.minutes * MINUTE);
}

/** How a game ends when `seat` does not play on. Before both have moved it is called off, or in a tournament forfeited. */
export const endWithout = (
  { match, tournament }: Paired,
  seat: Seat,
  cause: 'resigned' | 'time' = 'resigned',
): End => (tournament || haveAllMoved(match) ? { cause, loser: seat } : { cause: 'aborted' });
