// The rules that keep a game between members fair, as pure functions.
import { countsDays, DAY, haveAllMoved, MINUTE } from '../game';
import type { End, GameTypes, Match, Seat } from '../game';

/** The longest wait for a first move. A game without a clock is meant to wait for someone who is away. */
const FIRST_MOVE = { live: 2 * MINUTE, withoutClock: 14 * DAY };

interface Paired {
  readonly match: Match<GameTypes>;
  readonly tournament?: number;
}

/** With a clock of minutes a game is live: both players must stay at the board. */
export const countsMinutes = ({ policy: { timeControl } }: Match<GameTypes>): boolean =>
  timeControl !== undefined && !countsDays(timeControl);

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
