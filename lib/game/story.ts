import { resignedSeat, stateOf, type Match } from './match';
import { isHuman } from './player';
import type { GameTypes } from './rules';
import type { Seat } from './seat';
import { sessionText as text } from './text';
import { join, type Text } from '../basics/text';
import type { Game } from './game';
import { shortName } from './names';

/** The seat to call "you": that of the only person at this keyboard. */
export function onlyHumanSeat({ players }: Pick<Match<GameTypes>, 'players'>): Seat | undefined {
  return players.filter(isHuman).length === 1 ? (players.findIndex(isHuman) as Seat) : undefined;
}

/** What the last move did, or how the game ended. */
export function storyOf<G extends GameTypes>(game: Game<G>, match: Match<G>): Text | null {
  const loser = resignedSeat(match);
  if (loser === undefined) return game.narrate(match, onlyHumanSeat(match));
  const { winner } = stateOf(match);
  const result = winner === null ? [] : [text.wins(shortName(match.players[winner]))];
  return join([text.resigned(shortName(match.players[loser])), ...result], ': ');
}
