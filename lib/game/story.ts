import { join, type Text } from '../basics';
import type { Game } from './game';
import { endOf, isOver, stateOf, type Match } from './match';
import { isHuman, shortName } from './player';
import type { GameTypes } from './rules';
import type { Seat } from './seat';
import { sessionText as text } from './text';

/** The seat to call "you": that of the only person at this keyboard. */
export function onlyHumanSeat({ players }: Pick<Match<GameTypes>, 'players'>): Seat | undefined {
  return players.filter(isHuman).length === 1 ? (players.findIndex(isHuman) as Seat) : undefined;
}

/** What the last move did, or how the game ended. */
export function storyOf<G extends GameTypes>(game: Game<G>, match: Match<G>): Text | null {
  const end = endOf(match);
  if (!end) return game.narrate(match, onlyHumanSeat(match));
  if (!('loser' in end)) return end.cause === 'agreed' ? text.drawAgreed : text.aborted;
  const { winner } = stateOf(match);
  const cause = end.cause === 'time' ? text.outOfTime : text.resigned;
  const result = winner === null ? [] : [text.wins(shortName(match.players[winner]))];
  return join([cause(shortName(match.players[end.loser])), ...result], ': ');
}

export function describeLeaving<G extends GameTypes>(match: Match<G>, seat: Seat): Text {
  const left = text.left(shortName(match.players[seat]));
  return isOver(match) ? left : join([left, match.clock ? text.clocksGoOn : text.goesOnLater], '; ');
}
