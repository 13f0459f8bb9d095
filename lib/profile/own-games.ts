// The moves of a person's finished games, for the explorer and the drill.
import { isHuman, writtenMoves, type GameTypes, type Seat } from '../game';
import { outcomeFor, type Outcome } from './rating';
import { ownSeat, type Result } from './result';
import type { Results } from './results';

/** Results from before there was a record have their moves only in a save, which is slow to read. */
const MOST_SAVES_READ = 200;

export interface OwnGame<G extends GameTypes> {
  readonly result: Result<G>;
  readonly moves: readonly string[];
  readonly seat: Seat;
  readonly outcome: Outcome;
}

/** By the list of finished games, which stays the same until one is added. */
const known = new WeakMap<object, readonly OwnGame<GameTypes>[]>();

/** A game for two at this keyboard has no own side, and in one from a given position the opening is not the player's. */
const isOwn = ({ players, assists }: Result<GameTypes>): boolean =>
  players.filter(isHuman).length === 1 && !assists.includes('position');

function listGames<G extends GameTypes>(results: Results<G>): OwnGame<G>[] {
  let savesRead = 0;
  const fromSave = (result: Result<G>): string[] | undefined => {
    const match = results.hasMoves(result) && savesRead++ < MOST_SAVES_READ && results.matchOf(result);
    return match ? writtenMoves(match) : undefined;
  };
  return results.finished
    .filter(isOwn)
    .reverse()
    .flatMap((result) => {
      const [moves, seat] = [result.moves?.split(';') ?? fromSave(result), ownSeat(result)];
      return moves ? { result, moves, seat, outcome: outcomeFor(result, seat) } : [];
    });
}

/** The games that the person played from the start on one side, from the newest. */
export function ownGames<G extends GameTypes>(results: Results<G>): readonly OwnGame<G>[] {
  const { finished } = results;
  const games = known.get(finished) ?? listGames(results);
  known.set(finished, games);
  return games as readonly OwnGame<G>[];
}
