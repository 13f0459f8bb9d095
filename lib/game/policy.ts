import type { Text } from '../basics';
import { isOver, type Match } from './match';
import { isCpu } from './player';
import type { GameTypes } from './rules';
import type { Seat } from './seat';
import { sessionText as text } from './text';

/** Why the policy allows no hint, if it allows none. */
export const hintBan = <G extends GameTypes>(match: Match<G>): Text | undefined =>
  match.policy.online ? text.noHintsOnline : undoBan(match);

export const undoBan = <G extends GameTypes>({ policy }: Match<G>): Text | undefined =>
  policy.timeControl ? text.timedGame : policy.fair ? text.fairGame : undefined;

/** Whether undone moves are kept, so that redo can play them. */
export const keepsUndone = <G extends GameTypes>(match: Match<G>): boolean =>
  !undoBan(match) && !match.policy.online && !match.goal;

/** Undo and redo pass over a CPU's turns, unless only CPUs play; online they stop at the asker's own. */
function stopsAt<G extends GameTypes>(match: Match<G>, asker: Seat, played: number): boolean {
  const { turn } = match.states[played];
  if (match.policy.online) return turn === asker;
  return turn === null || !isCpu(match.players[turn]) || match.players.every(isCpu);
}

/** How many moves are left after an undo, or null if there is none to make. */
export function undoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  // Online the review opens at the end, so the result must stand.
  if (undoBan(match) || match.end || (match.policy.online && isOver(match))) return null;
  const start = match.goal?.from ?? 0;
  let played = match.played - 1;
  while (played >= start && !stopsAt(match, asker, played)) played--;
  return played >= start ? played : null;
}

export function redoTarget<G extends GameTypes>(match: Match<G>, asker: Seat): number | null {
  if (!keepsUndone(match) || match.played === match.moves.length) return null;
  let played = match.played + 1;
  while (played < match.moves.length && !stopsAt(match, asker, played)) played++;
  return played;
}
