// The finished games: finding them, and taking one home.
import { insist, join, present, type Text, type Wording } from '../basics';
import { isOver, sessionText } from '../game';
import { formatDocument } from '../saves';
import type { Club } from './club';
import { describeScore } from './describe';
import type { ClubFile } from './documents';
import { rulingFor, type AnyMatch, type ArchiveQuery, type FinishedGame } from './store/games';
import { clubText as text } from './text';
import { tournamentTitle } from './tournaments/pages';

/** The newest `count` games, and whether older ones follow. */
export function findGames(
  { store }: Club,
  query: ArchiveQuery,
  count: number,
): { games: FinishedGame[]; hasMore: boolean } {
  insist(
    query.before === undefined || store.games.finishedGame(query.before),
    text.noSuchGame(query.before ?? ''),
  );
  const games = store.games.finished(query, count + 1);
  return { games: games.slice(0, count), hasMore: games.length > count };
}

/** Throws a `Refusal` unless the game is over. */
export function finishedMatch(club: Club, id: string): AnyMatch {
  const { match } = club.store.games.read(id);
  insist(isOver(match), sessionText.notOverYet);
  return match;
}

export function exportGame(club: Club, number: string): ClubFile {
  const match = finishedMatch(club, number);
  // At home it must not be taken for a game of one's own, or of another club, that has the same number.
  const id = `club-${match.seed.toString(36)}-${number}`;
  // Only a club calls games off, so at home such a game is unfinished.
  const save = { ...match, id, end: match.end?.cause === 'aborted' ? undefined : match.end };
  return {
    name: `${match.rules.id}-${number}.json`,
    content: formatDocument(save),
    line: `export ${number}`,
  };
}

export const finishedJson = (club: Club, game: FinishedGame): object => ({
  id: game.id,
  game: game.game,
  players: [game.player1, game.player2].map((member) => club.nameOf(member)),
  winner: game.winner,
  at: new Date(game.endedAt).toISOString(),
  rated: game.rated > 0 && !game.ruling,
  inTournament: game.tournament?.toString(),
  ruling: game.ruling ?? undefined,
});

/** Such as `anna 1-0 bruno, Forza 4, 23 moves`. */
export function describeFinished(
  club: Club,
  { player1, player2, winner, ruling, game, tournament, rated, moves }: FinishedGame,
): Text {
  const names = [player1, player2].map((member) => club.nameOf(member));
  const [stored] = tournament ? club.store.tournaments.list(tournament) : [];
  const how = moves < 2 ? text.byForfeit : join(present(text.moves(moves), !rated && text.unrated), ', ');
  const mark = ruling && ruling !== 'void' ? text.setByOrganiser : how;
  const score = describeScore(names, ruling ?? rulingFor(winner));
  return join(present<Wording>(score, stored ? tournamentTitle(stored) : club.titleOf(game), mark), ', ');
}
