import { isOver, type Match } from './match';
import { isCpu, isRemote } from './player';
import type { GameTypes } from './rules';
import type { Seat } from './seat';

/** What differs between a game at one keyboard, a fair one, one online and a puzzle. */
export interface Policy {
  readonly hints: boolean;
  readonly undo: boolean;
  readonly redo: boolean;
  /** Whether undo and rematch need the other player's yes. */
  readonly consent: boolean;
  /** Undo stops after this many moves. */
  readonly start: number;
}

export function policyOf<G extends GameTypes>({ players, fair = false, goal }: Match<G>): Policy {
  const online = players.some(isRemote);
  return {
    hints: !fair && !online,
    undo: !fair,
    redo: !fair && !online && !goal,
    consent: online,
    start: goal?.from ?? 0,
  };
}

/** Undo and redo pass over a CPU's turns, unless only CPUs play; online they stop at the asker's own. */
function stopsAt<G extends GameTypes>(match: Match<G>, asker: Seat, played: number): boolean {
  const { turn } = match.states[played];
  if (policyOf(match).consent) return turn === asker;
  return turn === null || !isCpu(match.players[turn]) || match.players.every(isCpu);
}

/** How many moves are left after an undo, or null if there is none to make. */
export function undoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  const { undo, consent, start } = policyOf(match);
  // Online the review opens at the end, so the result must stand.
  if (!undo || (consent && isOver(match))) return null;
  if (match.resigned !== undefined) return match.played;
  let played = match.played - 1;
  while (played >= start && !stopsAt(match, asker, played)) played--;
  return played >= start ? played : null;
}

export function redoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  if (!policyOf(match).redo || match.played === match.moves.length) return null;
  let played = match.played + 1;
  while (played < match.moves.length && !stopsAt(match, asker, played)) played++;
  return played;
}
