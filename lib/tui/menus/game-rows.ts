import { wasHelped } from '../../core/match';
import { isCpu } from '../../core/player';
import type { GameTypes } from '../../core/rules';
import type { Game } from '../../game/game';
import { shortName } from '../../game/names';
import { onlyHumanSeat } from '../../game/story';
import { outcomeFor, type Outcome } from '../../learn/statistics';
import type { Listing } from '../../saves/listing';
import { learnText } from '../../text/learn';
import { menusText as text } from '../../text/menus';
import { sessionText } from '../../text/session';
import { join, type Wording } from '../../text/text';

/** For the only person at the keyboard, in a finished game of two. */
function outcomeOf(listing: Listing<GameTypes>): Outcome | undefined {
  const seat = onlyHumanSeat(listing);
  return listing.over && listing.players.length > 1 && seat !== undefined
    ? outcomeFor(listing, seat)
    : undefined;
}

export const FILTERS: Record<keyof typeof text.filters, (listing: Listing<GameTypes>) => boolean> = {
  all: () => true,
  unfinished: ({ over }) => !over,
  finished: ({ over }) => over,
  won: (listing) => outcomeOf(listing) === 'won',
  lost: (listing) => outcomeOf(listing) === 'lost',
};

/** Such as `Lost · medium · 10 moves` or `39/39 · 5 pieces`. */
export function describeResult<G extends GameTypes>({ solo }: Game<G>, listing: Listing<G>): Wording {
  const { over, winner, players, scores = [0], setup, played, role } = listing;
  const moves = text.moveCount(played);
  const helped = wasHelped(listing) ? [learnText.helped] : [];
  if (over && solo && players.length === 1)
    return join([`${scores[0]}/${solo.maximum(setup)}`, solo.size(setup), ...helped], ' · ');
  const outcome = outcomeOf(listing) ?? (winner === null ? 'drawn' : undefined);
  const result = outcome ? text.outcomes[outcome] : text.wonBy(shortName(players[(winner ?? 1) - 1], 10));
  const cpus = players.filter(isCpu);
  const against = role
    ? [sessionText.kind('remote')]
    : cpus.length === 1
      ? [sessionText.kind(cpus[0].kind)]
      : [];
  return join([over ? result : text.unfinished, ...against, moves, ...helped], ' · ');
}
