import { join, type Wording } from '../basics';
import { describeKind, isCpu, onlyHumanSeat, sessionText, shortName } from '../game';
import type { Game, GameTypes } from '../game';
import { outcomeFor, type Outcome } from '../profile';
import type { StoredGame } from '../saves';
import { menusText as text } from './text';

/** For the only person at the keyboard, in a finished game of two. */
function outcomeOf(stored: StoredGame<GameTypes>): Outcome | undefined {
  const seat = onlyHumanSeat(stored);
  return stored.over && stored.players.length > 1 && seat !== undefined
    ? outcomeFor(stored, seat)
    : undefined;
}

export const FILTERS: Record<keyof typeof text.filters, (stored: StoredGame<GameTypes>) => boolean> = {
  all: () => true,
  unfinished: ({ over }) => !over,
  finished: ({ over }) => over,
  won: (stored) => outcomeOf(stored) === 'won',
  lost: (stored) => outcomeOf(stored) === 'lost',
};

/** Such as `Lost · medium · 10 moves` or `39/39 · 5 pieces`. */
export function describeResult<G extends GameTypes>({ solo }: Game<G>, stored: StoredGame<G>): Wording {
  const { over, winner, players, scores = [0], setup, played, role } = stored;
  const moves = text.moveCount(played);
  if (over && solo && players.length === 1)
    return join([`${scores[0]}/${solo.maximum(setup)}`, solo.size(setup)], ' · ');
  const outcome = outcomeOf(stored) ?? (winner === null ? 'drawn' : undefined);
  const result = outcome ? text.outcomes[outcome] : text.wonBy(shortName(players[(winner ?? 1) - 1], 10));
  const cpus = players.filter(isCpu);
  const against = role ? [sessionText.kind('remote')] : cpus.length === 1 ? [describeKind(cpus[0])] : [];
  return join([over ? result : text.unfinished, ...against, moves], ' · ');
}
