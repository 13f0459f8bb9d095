import type { Context } from '../../app/context';
import type { Arguments } from '../../game/options';
import type { GameTypes } from '../../game/rules';
import { NEW_RATING } from './glicko';

/** Asks for the CPU whose rating is the player's own. */
export const MATCH = 'match';

/** `args`, with a rating wherever `p1` or `p2` was `match`. */
export async function withMatchedOpponents<G extends GameTypes>(
  _: Context<G>,
  args: Arguments,
): Promise<Arguments> {
  const seats = ['p1', 'p2'].filter((flag) => args[flag] === MATCH);
  return { ...args, ...Object.fromEntries(seats.map((flag) => [flag, String(NEW_RATING.rating)])) };
}
